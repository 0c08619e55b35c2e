import type { Distribution, Metric, Metrics } from '../../../core/lab.ts';
import { withCommas } from '../../../core/text/numbers.ts';
import { countGroups, pileSizes } from './grid/piles.ts';
import { KINDS, MAX_POPULATION } from './grid/population.ts';
import { type TermiteWorld, totalChips } from './world.ts';

export const METRICS: readonly Metric[] = [
  { name: 'piles', label: 'Piles', charted: true },
  { name: 'alive', label: 'Termites alive', charted: true },
  { name: 'carrying', label: 'Carrying', charted: true },
  { name: 'pileSize', label: 'Mean pile', unit: 'chips' },
  { name: 'hunting', label: 'Predators hunting' },
  { name: 'eaten', label: 'Eaten' },
];

export function measure(world: TermiteWorld): Metrics {
  const { ground, termites, predators, eaten } = world;
  const piles = ground.chipsStack ? ground.covered : (ground.groups ??= countGroups(ground));
  return {
    piles,
    alive: termites.count,
    carrying: totalChips(world) - ground.lying,
    pileSize: piles > 0 ? ground.lying / piles : 0,
    hunting: predators.count,
    eaten,
  };
}

export function distributions({ ground }: TermiteWorld): Distribution[] {
  return [{ name: 'piles', label: 'Pile sizes', unit: 'chips', values: () => pileSizes(ground) }];
}

export function notice(world: TermiteWorld): string | undefined {
  const full = KINDS.filter((kind) => world[kind].turnedAway > 0);
  if (full.length === 0) return undefined;
  const limits = full.map((kind) => `${withCommas(MAX_POPULATION)} ${kind}`);
  return `Growth stopped at the limit of ${limits.join(' and ')}.`;
}
