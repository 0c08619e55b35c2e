import { ArrowDownToLine, ArrowUpFromLine, Equal } from 'lucide-react';
import type { Stroke, Tool, ToolContext } from '../../../../kit/labView.ts';
import { optionValue } from '../../../../kit/options.ts';
import type { Point } from '../../../../store/store.ts';
import { type Line, MAX_DABS, type TerrainAction } from '../../model/actions.ts';
import type { Layer } from '../../model/land/layer.ts';
import type { TerrainWorld } from '../../model/world.ts';
import { placeAt } from '../draw/cells.ts';
import { BRUSH_HEIGHT } from '../options.ts';

export type TerrainTool = Tool<TerrainWorld, TerrainAction>;
export type TerrainContext = ToolContext<TerrainWorld, TerrainAction>;
export type Cell = Line[0];

const BRUSH = { min: 1, max: 60, initial: 7 };

export function cellAt(world: TerrainWorld, point: Point): Cell {
  const { row, column } = placeAt(world, point);
  return [row, column];
}

export function lengthOf([from, to]: Line): number {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

/** Half a radius: close enough to follow a curve, and far enough apart to keep files short. */
function spacingFor(radius: number): number {
  return Math.max(1, radius / 2);
}

/** Draws the pointer's path as straight lines, from the press to the release. */
export function alongLines(
  world: TerrainWorld,
  start: Point,
  radius: number,
  draw: (line: Line) => void,
): Stroke {
  let last = cellAt(world, start);
  function extend(to: Point, shortest: number): void {
    const line: Line = [last, cellAt(world, to)];
    if (lengthOf(line) < shortest) return;
    last = line[1];
    draw(line);
  }
  draw([last, last]);
  return { move: (to) => extend(to, spacingFor(radius)), end: (to) => extend(to, 1) };
}

/** Whether brushes drawn along two lines can touch the same ground. */
function mayOverlap(one: Line, other: Line, radius: number): boolean {
  const gap = ([a, b]: Line, [c, d]: Line, axis: number): number =>
    Math.min(a[axis], b[axis]) - Math.max(c[axis], d[axis]);
  return [0, 1].every(
    (axis) => Math.max(gap(one, other, axis), gap(other, one, axis)) < 2 * radius,
  );
}

export function isAlike(one: Layer | undefined, other: Layer | undefined): boolean {
  const [ours, theirs] = [one?.values, other?.values];
  const same = (_: number, cell: number): boolean => (ours?.[cell] ?? 0) === (theirs?.[cell] ?? 0);
  return (ours ?? theirs)?.every(same) ?? true;
}

/** Panes share a stroke only if their land has been sculpted alike, so a control pane is left alone. */
export function alike({ land: one }: TerrainWorld, { land: other }: TerrainWorld): boolean {
  return one.grid === other.grid && isAlike(one.sculpted, other.sculpted);
}

function raising(sign: number): Pick<TerrainTool, 'alike' | 'brush' | 'options' | 'press'> {
  return {
    alike,
    brush: BRUSH,
    options: [BRUSH_HEIGHT],
    press(point, context) {
      const { radius } = context;
      const height = sign * optionValue(BRUSH_HEIGHT);
      const drawn: Line[] = [];
      return alongLines(context.run.world, point, radius, (cells) => {
        const joins = drawn.filter((line) => mayOverlap(line, cells, radius)).slice(-MAX_DABS);
        if (context.edit({ act: { type: 'ridge', cells, joins, radius, height } })) {
          drawn.push(cells);
        }
      });
    },
  };
}

/** Cells no more than `spacing` apart along a line. They include its end, but not its start. */
export function touchesAlong(line: Line, spacing: number): Cell[] {
  const [from, to] = line;
  const count = Math.max(1, Math.ceil(lengthOf(line) / spacing));
  const between = (axis: number, touch: number): number =>
    Math.round(from[axis] + ((to[axis] - from[axis]) * touch) / count);
  return Array.from({ length: count }, (_, at) => [between(0, at + 1), between(1, at + 1)]);
}

/** Draws the pointer's path as touches of a brush, a few at a time. */
export function alongTouches(
  start: Point,
  context: TerrainContext,
  act: (cells: Cell[]) => TerrainAction,
): Stroke {
  const { radius, run } = context;
  return alongLines(run.world, start, radius, (line) => {
    const touches = touchesAlong(line, spacingFor(radius));
    for (let at = 0; at < touches.length; at += MAX_DABS) {
      context.edit({ act: act(touches.slice(at, at + MAX_DABS)) });
    }
  });
}

export const BRUSH_TOOLS: readonly TerrainTool[] = [
  {
    id: 'raise',
    label: 'Raise the ground',
    icon: ArrowUpFromLine,
    help: 'Drag across a valley to build a dam.',
    ...raising(1),
  },
  {
    id: 'lower',
    label: 'Lower the ground',
    icon: ArrowDownToLine,
    help: 'Drag to cut a channel, or to breach a dam.',
    ...raising(-1),
  },
  {
    id: 'level',
    label: 'Level the ground',
    icon: Equal,
    help: 'Drag to bring the ground to the height where you pressed: a level dam, or a canal.',
    alike,
    brush: BRUSH,
    press(point, context) {
      const { radius, run } = context;
      const { land } = run.world;
      const height = Number(land.heights[land.cellAt(placeAt(run.world, point))].toFixed(2));
      if (Number.isNaN(height)) return undefined;
      return alongTouches(point, context, (cells) => ({ type: 'level', cells, radius, height }));
    },
  },
];
