import type { Metric, Metrics } from '../../../../core/lab.ts';
import { FLOOD_DEPTH } from '../handle.ts';
import type { Flood } from './flood.ts';

export const FLOOD_METRICS: readonly Metric[] = [
  { name: 'outflow', label: 'Outflow', unit: 'm³/s', charted: true },
  { name: 'floodedArea', label: 'Flooded area', unit: 'km²' },
  { name: 'waterIn', label: 'Water in', unit: 'm³' },
  { name: 'waterStored', label: 'Water stored', unit: 'm³' },
  { name: 'waterOut', label: 'Water out', unit: 'm³' },
  { name: 'waterSoaked', label: 'Water soaked', unit: 'm³' },
];

const SQUARE_KILOMETRE = 1e6;

export function measureFlood(flood: Flood | undefined): Metrics {
  if (!flood) return Object.fromEntries(FLOOD_METRICS.map(({ name }) => [name, 0]));
  const { depth, area, totals } = flood;
  const { values, rows, columns, first, end } = depth;
  let [stored, flooded] = [0, 0];
  for (let row = 0; row < rows; row++) {
    for (let cell = row * columns + first[row]; cell < row * columns + end[row]; cell++) {
      stored += values[cell];
      if (values[cell] >= FLOOD_DEPTH) flooded++;
    }
  }
  return {
    outflow: totals.outflow,
    floodedArea: (flooded * area) / SQUARE_KILOMETRE,
    waterIn: totals.added,
    waterStored: stored * area,
    waterOut: totals.out,
    waterSoaked: totals.soaked,
  };
}
