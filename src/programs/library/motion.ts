// The usual cases of moving and measuring, written in place. A call would allocate for each
// fraction that it passes, so the runtime is called only at the edges of the grid.
import type { Node } from 'acorn';
import { aim, wrapped } from '../../core/maths/headings.ts';
import type { Context, KindTraits } from '../check/context.ts';
import { type Code, js, later, linked } from '../emit/code.ts';
import { COST } from '../limits.ts';
import { refuseDead } from '../runtime/bodies.ts';
import { wayRound } from '../runtime/grid.ts';
import { CENTRED } from '../runtime/where.ts';
import { cellAt, centreOf, rowOf } from './grid.ts';

export const ACROSS = {
  place: js`x`,
  size: js`grid.width`,
  half: js`grid.halfWidth`,
};
export type Axis = typeof ACROSS;
export const UP: Axis = {
  place: js`y`,
  size: js`grid.height`,
  half: js`grid.halfHeight`,
};

/** From one x or y to another. The first is inside the grid, and the second may be known to be. */
export function shortWay(c: Context, axis: Axis, from: Code, to: Code, inside: boolean): Code {
  const way = c.out.temporary(js`${to} - ${from}`);
  const round = inside
    ? js`${way} - ${axis.size} * (+(${way} > 0) * 2 - 1)`
    : js`${wayRound}(${way}, ${axis.size})`;
  c.out.add(js`if (Math.abs(${way}) > ${axis.half}) ${way} = ${round};`);
  return way;
}

/** The kind, for code that reads x or y. */
export function withPlaces(kind: KindTraits): Code {
  kind.needsPlaces = true;
  return kind.code;
}

/** Checks that code here may do this to an agent, and pays for it. `deed` completes "it cannot…". */
export function beginDeed(c: Context, deed: string, node: Node): void {
  c.region.changesWorld(node, deed);
  c.out.pay(COST.move, node);
}

function beginMove(c: Context, kind: KindTraits, node: Node): void {
  beginDeed(c, 'move an agent', node);
  c.out.mayMove();
  c.out.moved.add(kind);
}

/** Gives a living agent its new word, and tells the indexes. Use it in `later`. */
function entering(
  { code: kind, askedByCell, askedByDistance }: KindTraits,
  agent: Code,
  word: Code,
): Code {
  const byCell = askedByCell
    ? js`${kind}.changeCell(${agent}, ${word});`
    : js`${kind}.where[${agent}] = ${word};`;
  const byDistance = js`if (${kind}.nearby.isInUse === true) ${kind}.nearby.move(${agent});`;
  return askedByDistance ? js`${byCell} ${byDistance}` : byCell;
}

const placing = ({ code: kind }: KindTraits, agent: Code, x: Code, y: Code): Code =>
  js`${kind}.x[${agent}] = ${x}; ${kind}.y[${agent}] = ${y};`;

/** Gives whether it moved. */
export function moveTo(
  c: Context,
  kind: KindTraits,
  agent: Code,
  place: [Code, Code],
  node: Node,
): Code {
  beginMove(c, kind, node);
  const [x, y] = place.map((code) => c.out.hold(code));
  const moved = c.out.temporary(js`true`);
  // The runtime also takes 0, since it may be −0.
  const inside = js`${x} > 0 && ${x} < grid.width && ${y} > 0 && ${y} < grid.height`;
  c.out.add(js`if (${inside} && ${kind.code}.where[${agent}] >= 0) {`);
  c.out.add(js`${placing(kind, agent, x, y)} ${later(() => entering(kind, agent, cellAt(x, y)))}`);
  c.out.add(
    js`} else { meter.at = ${node.start}; ${moved} = ${kind.code}.moveTo(${agent}, ${x}, ${y}); }`,
  );
  return moved;
}

/** Moves to a cell's centre. Where the program never asks for x and y, they are left for later. */
export function moveToCell(
  c: Context,
  kind: KindTraits,
  agent: Code,
  cell: Code,
  node: Node,
): void {
  beginMove(c, kind, node);
  const row = c.out.temporary();
  const [x, y] = centreOf(cell, row);
  c.out.add(
    js`if (${kind.code}.where[${agent}] < 0) (meter.at = ${node.start}, ${refuseDead}('move'));`,
  );
  c.out.add(
    later(() =>
      kind.needsPlaces
        ? js`${row} = ${rowOf(cell)}; ${placing(kind, agent, x, y)} ${entering(kind, agent, cell)}`
        : entering(kind, agent, js`${cell} | ${CENTRED}`),
    ),
  );
}

/** The heading is left until something reads it. */
export function face(
  c: Context,
  kind: KindTraits,
  agent: Code,
  [x, y]: [Code, Code],
  node: Node,
): void {
  beginDeed(c, 'turn an agent', node);
  kind.faces = true;
  const code = withPlaces(kind);
  const east = shortWay(c, ACROSS, js`${code}.x[${agent}]`, x, false);
  const north = shortWay(c, UP, js`${code}.y[${agent}]`, y, false);
  c.out.add(
    js`if (${east} !== 0 || ${north} !== 0) { ${code}.facing[${agent} << 1] = ${east}; ${code}.facing[(${agent} << 1) | 1] = ${north}; ${code}.heading[${agent}] = NaN; }`,
  );
}

export function readHeading(c: Context, kind: KindTraits, agent: Code): Code {
  c.region.readsWorld();
  const heading = js`${kind.code}.heading[${agent}]`;
  c.out.add(
    later(() =>
      kind.faces ? js`if (!(${heading} >= 0)) ${kind.code}.workOutHeading(${agent});` : js``,
    ),
  );
  return c.out.temporary(heading);
}

/** A finite number of degrees, brought into the range of headings. */
export function asHeading(c: Context, degrees: Code): Code {
  const heading = c.out.temporary(degrees);
  c.out.add(
    js`if (!(${heading} > 0 && ${heading} < 360)) ${heading} = ${wrapped}(${heading}, 360);`,
  );
  return heading;
}

/** One serves all instances, since it is read at once. */
const STRIDE = linked(new Float64Array(2));

/** The x and y at a distance from an agent, along a heading. */
export function placeAhead(
  c: Context,
  kind: KindTraits,
  agent: Code,
  heading: Code,
  distance: Code,
): [Code, Code] {
  const code = withPlaces(kind);
  c.out.add(js`${STRIDE}[0] = ${heading}; ${aim}(${STRIDE});`);
  return [
    c.out.temporary(js`${code}.x[${agent}] + ${distance} * ${STRIDE}[0]`),
    c.out.temporary(js`${code}.y[${agent}] + ${distance} * ${STRIDE}[1]`),
  ];
}
