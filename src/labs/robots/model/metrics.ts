import type { Metric, Metrics } from '../../../core/lab.ts';
import { lowerBound, type Past } from './goal/lowerBound.ts';
import { floorTiles, robotCount, type RobotsWorld } from './world.ts';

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
