import type { Metric, Metrics } from '../../../core/lab.ts';
import { type Group, queenOf } from './groups.ts';
import { shortWay, wrap } from './torus.ts';
import type { SwarmWorld } from './world.ts';

export const METRICS: readonly Metric[] = [
  { name: 'spread', label: 'Spread', unit: 'px', charted: true },
  { name: 'alignment', label: 'Alignment', unit: '%' },
  { name: 'displacement', label: 'From the start', unit: 'px' },
  { name: 'insects', label: 'Insects' },
];

/** The sum of the wrapped distances from these insects to a point inside the world. */
export function totalDistance(
  { x, y, params: { width, height } }: SwarmWorld,
  { first, end }: Pick<Group, 'first' | 'end'>,
  toX: number,
  toY: number,
): number {
  let total = 0;
  for (let insect = first; insect < end; insect++) {
    const across = shortWay(toX - x[insect], width);
    const up = shortWay(toY - y[insect], height);
    total += Math.sqrt(across * across + up * up);
  }
  return total;
}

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

/** A mean over no insects is 0. */
export function measure(world: SwarmWorld): Metrics {
  const { x, y, params } = world;
  const toQueen = { total: 0, count: 0 };
  const toStart = { total: 0, count: 0 };
  for (const group of world.groups) {
    if (group.kind === 'drone') {
      toQueen.total += totalDistance(world, group, x[queenOf(group)], y[queenOf(group)]);
      toQueen.count += group.end - group.first;
    }
    if (group.start) {
      const [startX, startY] = group.start;
      toStart.total += totalDistance(
        world,
        group,
        wrap(startX, params.width),
        wrap(startY, params.height),
      );
      toStart.count += group.end - group.first;
    }
  }
  return {
    spread: toQueen.total / Math.max(1, toQueen.count),
    alignment: 100 * alignment(world),
    displacement: toStart.total / Math.max(1, toStart.count),
    insects: x.length,
  };
}
