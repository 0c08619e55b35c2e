// The usual cases of moving and measuring, written in place. A call would allocate for each
// fraction that it passes, so the runtime is called only at the edges of the grid.
import type { Node } from 'acorn';
import type { Context, Traits } from '../check/context.ts';
import { type Code, js, later } from '../emit/code.ts';
import { cellAt } from './grid.ts';

export const ACROSS = {
  place: js`x`,
  size: js`grid.width`,
  half: js`grid.halfWidth`,
  way: js`grid.dx`,
};
export type Axis = typeof ACROSS;
export const UP: Axis = {
  place: js`y`,
  size: js`grid.height`,
  half: js`grid.halfHeight`,
  way: js`grid.dy`,
};

/** From one x or y to another. The first is inside the grid, and the second may be known to be. */
export function shortWay(c: Context, axis: Axis, from: Code, to: Code, inside: boolean): Code {
  const way = c.out.temporary(js`${to} - ${from}`);
  const round = inside
    ? js`${way} - ${axis.size} * (+(${way} > 0) * 2 - 1)`
    : js`${axis.way}(0, ${way})`;
  c.out.add(js`if (Math.abs(${way}) > ${axis.half}) ${way} = ${round};`);
  return way;
}

/** Gives whether it moved. `cell` is the cell of the place, if that is known. */
export function moveTo(
  c: Context,
  traits: NonNullable<Traits['kind']>,
  agent: Code,
  [x, y]: [Code, Code],
  node: Node,
  cell?: Code,
): Code {
  const kind = traits.code;
  c.out.mayMove();
  const moved = c.out.temporary(js`true`);
  // The runtime also takes 0, since it may be −0.
  const inside = cell
    ? js``
    : js`${x} > 0 && ${x} < grid.width && ${y} > 0 && ${y} < grid.height &&`;
  const to = cell ?? cellAt(x, y);
  const enter = later(() =>
    traits.askedByCell || traits.askedByDistance
      ? js`${kind}.enter(${agent}, ${to});`
      : js`${kind}.cell[${agent}] = ${to};`,
  );
  c.out.add(js`if (${inside} ${kind}.diedAt[${agent}] === 0) {`);
  c.out.add(js`${kind}.x[${agent}] = ${x}; ${kind}.y[${agent}] = ${y}; ${enter}`);
  c.out.add(
    js`} else { meter.at = ${node.start}; ${moved} = ${kind}.moveTo(${agent}, ${x}, ${y}); }`,
  );
  return moved;
}
