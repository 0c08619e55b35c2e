import { oncePer } from '../../../core/oncePer.ts';
import type { Metric, Metrics } from '../../../core/lab.ts';
import type { Group } from './elements/groups.ts';
import { flowersIn, type Kinds, playerIn, totalsOf } from './elements/kinds.ts';
import { isWon } from './game/game.ts';
import type { SwarmParams } from './params.ts';
import { shortDistance, wrap } from './geometry/torus.ts';
import { queenFollowed, type SwarmWorld } from './world.ts';

const INSECT_METRICS: readonly Metric[] = [
  { name: 'spread', label: 'Spread', unit: 'px', charted: true },
  { name: 'alignment', label: 'Alignment', unit: '%' },
  { name: 'insects', label: 'Insects' },
];

export const GAME_METRICS: readonly Metric[] = [
  { name: 'score', label: 'Score', charted: true },
  { name: 'flowersLeft', label: 'Flowers left' },
  { name: 'stings', label: 'Stings', charted: true },
  { name: 'won', label: 'Won', binary: true },
  { name: 'survival', label: 'Survival time', unit: 'steps' },
];

export const METRICS = [...INSECT_METRICS, ...GAME_METRICS];

/** The length of the mean heading: 1 when all fly the same way, and near 0 when they fly every way. */
function alignment({ dx, dy }: SwarmWorld): number {
  let sumX = 0;
  let sumY = 0;
  for (let insect = 0; insect < dx.length; insect++) {
    sumX += dx[insect];
    sumY += dy[insect];
  }
  return Math.sqrt(sumX * sumX + sumY * sumY) / Math.max(1, dx.length);
}

/** The groups that may have a queen or a starting point, and so a spread. */
const centredIn = oncePer((groups: readonly Group[]) =>
  groups.filter(({ breed, start }) => start || breed.role === 'drone' || breed.rule.program),
);

export function hasDrones(world: SwarmWorld): boolean {
  return centredIn(world.groups).some(
    (group) => group.end > group.first && queenFollowed(world, group) !== undefined,
  );
}

/**
 * The mean distance from a drone to its queen. In a world without drones, it is the mean distance
 * from the starting point, for insects that have one. A mean over no insects is 0.
 */
function spread(world: SwarmWorld): number {
  const { x, y, params } = world;
  const fromQueens = hasDrones(world);
  let total = 0;
  let count = 0;
  for (const group of centredIn(world.groups)) {
    const queen = queenFollowed(world, group);
    const centre = fromQueens ? queen !== undefined && [x[queen], y[queen]] : group.start;
    if (!centre) continue;
    const [toX, toY] = [wrap(centre[0], params.width), wrap(centre[1], params.height)];
    let distances = 0;
    for (let insect = group.first; insect < group.end; insect++) {
      distances += shortDistance(params, toX - x[insect], toY - y[insect]);
    }
    total += distances;
    count += group.end - group.first;
  }
  return total / Math.max(1, count);
}

/** `won` is 1 or 0, so its mean over trials is the win rate. */
function measureGame({ game, params, tick }: SwarmWorld): Metrics {
  if (!game) {
    const flowersLeft = flowersIn(params.elements).length;
    return { score: 0, flowersLeft, stings: 0, won: 0, survival: 0 };
  }
  const { score, flowers, stings, startedAt } = game;
  return {
    score,
    flowersLeft: flowers.length - score,
    stings: stings.length,
    won: Number(isWon(game)),
    survival: tick - startedAt,
  };
}

export function measure(world: SwarmWorld): Metrics {
  return {
    spread: spread(world),
    alignment: 100 * alignment(world),
    insects: world.x.length,
    ...measureGame(world),
  };
}

/** Insects have a spread only round a queen or a starting point. */
export function metricsInUse(kinds: Kinds, { elements }: SwarmParams): string[] {
  const spreads = totalsOf(kinds, elements).centred;
  const shown = [...(playerIn(elements) ? GAME_METRICS : []), ...INSECT_METRICS];
  return shown.map(({ name }) => name).filter((name) => spreads || name !== 'spread');
}
