import { fillDiscs } from '../../kit/shapes.ts';
import type { Pen } from '../../kit/viewport.ts';

/** In CSS pixels: the height of a line, the room for the colour's disc, and that for a badge. */
const LINE = 20;
const DISC = 16;
const BADGE = 110;
const UNDER = 6;

/** The line above each pane in a picture of several. */
export interface Heading {
  readonly title: string;
  readonly color: string;
  readonly badge?: string;
}

function titleFont(): string {
  return `600 13px ${getComputedStyle(document.body).fontFamily}`;
}

/** The room that these titles need over worlds this wide. Over narrow ones, badges go on a second line. */
export function headingSize(
  titles: readonly string[],
  worldWidth: number,
): { width: number; height: number } {
  const ruler = new OffscreenCanvas(1, 1).getContext('2d');
  if (ruler) ruler.font = titleFont();
  const widths = titles.map((title) => Math.ceil(DISC + (ruler?.measureText(title).width ?? 0)));
  const width = Math.max(worldWidth, DISC + BADGE, ...widths);
  const lines = Math.max(...widths) + BADGE > width ? 2 : 1;
  return { width, height: lines * LINE + UNDER };
}

/** Paints from the context's origin, in a box that `headingSize` gave. */
export function paintHeading(
  context: Pen,
  { title, color, badge = '' }: Heading,
  width: number,
  height: number,
): void {
  const style = getComputedStyle(document.body);
  fillDiscs(context, { x: 5, y: LINE / 2 }, [5, color]);
  context.fillStyle = style.color;
  context.textBaseline = 'middle';
  context.font = `12px ${style.fontFamily}`;
  const beside = height < 2 * LINE;
  const badgeX = beside ? width - context.measureText(badge).width : DISC;
  context.fillText(badge, badgeX, beside ? LINE / 2 : 1.5 * LINE, width - DISC);
  context.font = titleFont();
  context.fillText(title, DISC, LINE / 2, (beside ? badgeX : width) - DISC);
}
