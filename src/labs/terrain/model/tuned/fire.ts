// The `step` of `rules/fire.ts`, on bare arrays. Making cell handles takes five times as long, and
// fire's target is ten times Java's speed. A test holds the two forms to the same bits.
import type { BareFlow } from '../handle.ts';

export function spreadFire(flow: BareFlow): void {
  const { heights } = flow.land;
  const { values, columns } = flow.layer;
  flow.forEachUnsettled((cell) => {
    for (let middle = cell - columns; middle <= cell + columns; middle += columns) {
      for (let near = middle - 1; near <= middle + 1; near++) {
        // A hole's NaN never compares as high enough.
        if (values[near] === 0 && heights[near] >= heights[cell])
          flow.setAmount(near, values[cell]);
      }
    }
  });
}
