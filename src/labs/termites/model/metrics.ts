import type { Metric, Metrics } from '../../../core/lab.ts';
import { withCommas } from '../../../core/numbers.ts';
import { MAX_POPULATION } from './params.ts';
import { countGroups } from './grid/piles.ts';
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
  const { ground, params, termites, predators, eaten } = world;
  const piles = params.rule === 'spread' ? (ground.groups ??= countGroups(ground)) : ground.covered;
  return {
    piles,
    alive: termites.count,
    carrying: totalChips(world) - ground.lying,
    pileSize: piles > 0 ? ground.lying / piles : 0,
    hunting: predators.count,
    eaten,
  };
}

export function notice({ termites, predators }: TermiteWorld): string | undefined {
  const full = Object.entries({ termites, predators }).filter(([, each]) => each.turnedAway > 0);
  if (full.length === 0) return undefined;
  const limits = full.map(([name]) => `${withCommas(MAX_POPULATION)} ${name}`);
  return `Growth stopped at the limit of ${limits.join(' and ')}.`;
}
