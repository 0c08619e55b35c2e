import { MAX_TRAILS, type Visit } from '../../../../kit/trailLog.ts';
import { kindsOf, type ModelWorld } from '../../model/world.ts';

/** More trails than this would hide the kind that leaves them. */
const MOST_IN_A_KIND = 40;

/** Visits the agents that leave trails: the oldest of each kind. */
export function walkTrails({ program, instance }: ModelWorld, visit: Visit): void {
  const kinds = kindsOf(program).slice(0, MAX_TRAILS);
  const share = Math.min(MOST_IN_A_KIND, Math.floor(MAX_TRAILS / kinds.length));
  for (const { name } of kinds) {
    const { handles, id, x, y } = instance.crowd(name);
    for (const handle of handles.subarray(0, share)) {
      visit(id[handle], x[handle], y[handle]);
    }
  }
}

/** A trail is broken at any longer move, since the agent went the short way, over an edge. */
export function longestMove({ instance: { grid } }: ModelWorld): { x: number; y: number } {
  return grid.wrap ? { x: grid.width / 2, y: grid.height / 2 } : { x: Infinity, y: Infinity };
}
