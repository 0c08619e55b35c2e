import type { World } from '../core/lab.ts';
import type { Point } from '../store/store.ts';
import type { Tool, ToolContext } from './labView.ts';
import { cellUnder } from './picking.ts';

/**
 * A tool's `press` that acts at once, and again each time that the pointer comes to another cell of
 * the grid. Where `actionFor` gives nothing, there is no edit.
 */
export function alongCells<W extends World, Action>(
  gridOf: (world: W) => { width: number; height: number },
  actionFor: (from: Point, to: Point, context: ToolContext<W, Action>) => Action | undefined,
): Tool<W, Action>['press'] {
  return (point, context) => {
    let last = cellUnder(point, gridOf(context.run.world));
    function goTo(cell: Point): void {
      const act = actionFor(last, cell, context);
      if (act) context.edit({ act });
      last = cell;
    }
    goTo(last);
    return {
      move(next): void {
        const cell = cellUnder(next, gridOf(context.run.world));
        if (cell.x !== last.x || cell.y !== last.y) goTo(cell);
      },
    };
  };
}
