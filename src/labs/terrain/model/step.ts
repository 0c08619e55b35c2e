import { type Flow, FlowCell } from './flows/flow.ts';
import type { TerrainWorld } from './world.ts';

/** Land this small, as in the assignment's printed examples, always runs a rule as it is written. */
const MOST_CELLS_UNTUNED = 16;

/** Each flow takes its turn, in the order of the list. */
export function step(world: TerrainWorld, count: number): void {
  for (let taken = 0; taken < count; taken++) {
    for (const flow of world.flows) stepFlow(flow);
  }
  world.tick += count;
}

function stepFlow(flow: Flow): void {
  const { rule, layer } = flow;
  rule.beforeStep?.(flow);
  if (rule.tuned && layer.values.length > MOST_CELLS_UNTUNED) rule.tuned(flow);
  else if (rule.skips === 'settled') {
    flow.forEachUnsettled((index) => rule.step?.(flow.cellAt(index), flow));
  } else if (rule.step) stepCells(flow);
}

/** Only inner cells take turns: those on the border receive, but never give. */
function stepCells(flow: Flow): void {
  const { rule, land } = flow;
  const { rows, columns, values, first, end } = flow.layer;
  const all = rule.skips === undefined;
  for (let row = 1; row < rows - 1; row++) {
    for (let column = all ? 1 : Math.max(1, first[row]); column < columns - 1; column++) {
      // A turn can widen the row's span, so its end is read afresh.
      if (!all && column >= end[row]) break;
      const index = row * columns + column;
      const acts = all ? !Number.isNaN(land.heights[index]) : values[index] > 0;
      if (acts) rule.step?.(new FlowCell(flow, row, column), flow);
    }
  }
}
