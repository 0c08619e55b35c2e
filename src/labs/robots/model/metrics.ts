import type { Distribution, Metric, Metrics } from '../../../core/lab.ts';
import { withCommas } from '../../../core/text/numbers.ts';
import { changeThatVoidsBound, lowerBound, type Past } from './goal/lowerBound.ts';
import { floorTiles, FURNISHED } from './room/floor.ts';
import { robotCount } from './room/poses.ts';
import type { RobotsWorld } from './world.ts';

export const METRICS: readonly Metric[] = [
  { name: 'percentClean', label: 'Clean', unit: '%', charted: true },
  { name: 'bumps', label: 'Bumps' },
  { name: 'wastedMoves', label: 'Wasted moves' },
  { name: 'lowerBound', label: 'Lower bound', unit: 'steps' },
  { name: 'boundRatio', label: 'Ratio to the lower bound' },
  { name: 'robotCount', label: 'Robots' },
];

export function percentClean(world: RobotsWorld): number {
  return (100 * world.cleanTiles) / floorTiles(world);
}

export function measure(world: RobotsWorld, past: Past = []): Metrics {
  const bound = lowerBound(world, past);
  return {
    percentClean: percentClean(world),
    bumps: world.bumps,
    wastedMoves: world.wastedMoves,
    lowerBound: bound,
    boundRatio: world.tick / Math.max(1, bound),
    robotCount: robotCount(world),
  };
}

export function distributions({ visits, dirt }: RobotsWorld): Distribution[] {
  const values = (): Uint32Array => visits.filter((_, tile) => dirt[tile] !== FURNISHED);
  return [{ name: 'visits', label: 'Visits to a tile', values }];
}

export function notice(world: RobotsWorld, past: Past = []): string | undefined {
  const { width, height } = world.params;
  // Furniture that sticks out is kept, so that making a room smaller and larger again loses none.
  const index = world.furniture.findIndex(
    (piece) => piece.x + piece.width > width || piece.y + piece.height > height,
  );
  if (index >= 0) {
    return `furniture.${index} reaches beyond the ${width} × ${height} room; only what is inside counts`;
  }
  const change = changeThatVoidsBound(world, past);
  if (!change) return undefined;
  return `The change at step ${withCommas(change.tick)} leaves this run without a lower bound`;
}
