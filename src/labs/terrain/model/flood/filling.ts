import FlatQueue from 'flatqueue';
import { WALL } from './bed.ts';
import type { Flood } from './flood.ts';
import { connected, forEachBeside } from './sides.ts';

/** The level at which water in this cell would find a way off the land. Infinity if it has none. */
function brimAt(flood: Flood, start: number): number {
  const { heights } = flood.bed;
  const outlets = new Set(flood.outlets.map(({ cell }) => cell));
  const seen = new Uint8Array(heights.length);
  const queue = new FlatQueue<number>();
  const reach = (cell: number): void => {
    if (!seen[cell] && heights[cell] < WALL) queue.push(cell, heights[cell]);
    seen[cell] = 1;
  };
  let level = -Infinity;
  reach(start);
  for (let cell = queue.pop(); cell !== undefined; cell = queue.pop()) {
    level = Math.max(level, heights[cell]);
    if (outlets.has(cell)) return level;
    forEachBeside(flood.depth, cell, reach);
  }
  return Infinity;
}

/** Brings the water in the hollow round a cell up to a level, or to its brim if that is lower. */
export function fillHollow(flood: Flood, start: number, wanted = Infinity): void {
  const { heights } = flood.bed;
  const level = Math.min(wanted, brimAt(flood, start));
  if (level === Infinity) return;
  const isUnder = (cell: number): boolean => heights[cell] < level;
  for (const cell of connected(flood.depth, start, isUnder, new Uint8Array(heights.length))) {
    flood.pour(cell, level - heights[cell] - flood.depth.values[cell]);
  }
}
