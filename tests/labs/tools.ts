import { edit } from '../../src/store/revisions.ts';
import { activeSlot } from '../../src/store/store.ts';
import { settle } from '../store/support.ts';

export const firstWorld = () => activeSlot().session.runs[0].world;

/** Presses the first pane with one of a view's tools, and returns the stroke. */
export function pressTool(view, id, [x, y], { radius = 0, reach = 2 } = {}) {
  const gesture = {};
  const context = {
    run: {
      get world() {
        return firstWorld();
      },
    },
    get params() {
      return activeSlot().params[0];
    },
    radius,
    reach,
    edit(change) {
      const made = edit(change, { gesture });
      settle();
      return made;
    },
  };
  return view.tools.find((tool) => tool.id === id).press({ x, y }, context);
}

/** A press at the first point, moves to the others, and a release. One point is a click. */
export function dragTool(view, id, points, sizes = {}) {
  const stroke = pressTool(view, id, points[0], sizes);
  for (const [x, y] of points.slice(1)) stroke?.move?.({ x, y });
  const [x, y] = points.at(-1);
  stroke?.end?.({ x, y });
}
