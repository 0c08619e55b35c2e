import { cssColor, mixColors, packRgb } from '../../../../kit/pixels.ts';
import type { Pen, Viewport } from '../../../../kit/viewport.ts';
import type { GridSize } from '../../../../programs/program.ts';
import { isDark } from '../colors.ts';
import type { KindLook } from '../looks.ts';

/** More lines than this in view would make a solid sheet, slowly. An even sample stands for them. */
export const MOST_LINKS = 20_000;
/** Up to this many get a dark edge on a ground of several colours. Wide lines are slow. */
const MOST_EDGED = 1000;
/** Without a GPU, many short paths are stroked far quicker than one long one. */
const LINES_PER_STROKE = 32;

type Bounds = Pick<Viewport, 'minX' | 'maxX' | 'minY' | 'maxY'>;

/** What to add to the far end of a line, so that it goes the short way round. */
function shortWay(from: number, to: number, length: number): number {
  return Math.round((from - to) / length) * length;
}

/**
 * The lines in view, as x and y of one end and then of the other. A link that crosses a wrapping
 * edge shows once on each side of it.
 */
export function linesOf(kinds: readonly KindLook[], grid: GridSize, view: Bounds): number[] {
  const lines: number[] = [];
  function add(x0: number, y0: number, x1: number, y1: number): void {
    if (Math.max(x0, x1) < view.minX || Math.min(x0, x1) > view.maxX) return;
    if (Math.max(y0, y1) < view.minY || Math.min(y0, y1) > view.maxY) return;
    lines.push(x0, y0, x1, y1);
  }
  for (const { crowd: from, links } of kinds) {
    const to = kinds.find(({ name }) => name === links?.to)?.crowd;
    if (!links || !to) continue;
    for (let at = 0, { ends } = links; at < ends.length; at += 2) {
      const [x0, y0] = [from.x[ends[at]], from.y[ends[at]]];
      const [x1, y1] = [to.x[ends[at + 1]], to.y[ends[at + 1]]];
      const dx = grid.wrap ? shortWay(x0, x1, grid.width) : 0;
      const dy = grid.wrap ? shortWay(y0, y1, grid.height) : 0;
      add(x0, y0, x1 + dx, y1 + dy);
      if (dx !== 0) add(x0 - dx, y0, x1, y1 + dy);
      if (dy !== 0) add(x0, y0 - dy, x1 + dx, y1);
      if (dx !== 0 && dy !== 0) add(x0 - dx, y0 - dy, x1, y1);
    }
  }
  return lines;
}

/** Lines are opaque, or one that both its ends ask for would be darker than the rest. */
function strokeLines(context: Pen, lines: readonly number[], width: number, color: string): void {
  const stride = 4 * Math.ceil(lines.length / 4 / MOST_LINKS);
  context.lineWidth = width;
  context.strokeStyle = color;
  for (let at = 0; at < lines.length;) {
    context.beginPath();
    for (let line = 0; line < LINES_PER_STROKE && at < lines.length; line++, at += stride) {
      context.moveTo(lines[at], lines[at + 1]);
      context.lineTo(lines[at + 2], lines[at + 3]);
    }
    context.stroke();
  }
}

/** `plain` is the packed colour of the ground, if it has only one. */
export function paintLines(
  context: Pen,
  { scale }: Viewport,
  lines: readonly number[],
  plain: number | undefined,
): void {
  if (plain !== undefined) {
    const ink = packRgb(isDark(plain) ? 0xffffff : 0x000000);
    strokeLines(context, lines, 1 / scale, cssColor(mixColors(plain, ink, 0.3)));
  } else if (lines.length / 4 > MOST_EDGED) {
    strokeLines(context, lines, 1 / scale, '#999999');
  } else {
    strokeLines(context, lines, 2.5 / scale, '#333333');
    strokeLines(context, lines, 1 / scale, '#eeeeee');
  }
}
