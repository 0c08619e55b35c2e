import { withCommas } from '../../../../core/text/numbers.ts';
import { fillDiscs, strokeLayers } from '../../../../kit/shapes.ts';
import type { Pen, Viewport } from '../../../../kit/viewport.ts';
import type { Point } from '../../../../store/store.ts';
import { groundCellSize } from '../../../../elevation/grid.ts';
import type { Size } from '../../model/land/rowSpans.ts';
import { javaFixed } from '../../model/output.ts';
import type { TerrainWorld } from '../../model/world.ts';
import type { Place } from '../../model/land/land.ts';
import type { Geography } from '../geography/index.ts';
import { middleOf } from './cells.ts';
import { type Box, boxAround, MARK_RADIUS, placeLabels } from './labels.ts';
import { fontOf, INK, PAPER, type Sheet, sheetFor, TEXT_SIZE, write } from './sheet.ts';

/** In CSS pixels: the widest scale bar, and the narrowest cell that holds its numbers. */
const LONGEST_BAR = 130;
const NUMBERS_FROM = 46;
const CREDIT_SIZE = 9;
/** More sources than this go without their names, which would hide the map. */
const MOST_NAMED = 8;

/** The largest of 1, 2 and 5 times a power of ten that is no more than `limit`. */
export function roundLength(limit: number): number {
  const decade = 10 ** Math.floor(Math.log10(limit));
  const digit = [5, 2].find((each) => each * decade <= limit) ?? 1;
  return Number((digit * decade).toPrecision(1));
}

function paintScaleBar(sheet: Sheet, { land: { grid } }: TerrainWorld): Box[] {
  const { context, viewport } = sheet;
  const cell = groundCellSize(grid);
  if (!cell) return [];
  const room = Math.min(LONGEST_BAR, (grid.columns * viewport.scale) / 4);
  const metres = roundLength((room / viewport.scale) * cell.width);
  const length = (metres / cell.width) * viewport.scale;
  const corner = sheet.at({ x: Math.max(0, viewport.minX), y: Math.min(grid.rows, viewport.maxY) });
  const [x, y] = [Math.round(corner.x) + 12, Math.round(corner.y) - 16];
  context.fillStyle = INK;
  context.fillRect(x - 1, y - 1, Math.round(length) + 2, 6);
  context.fillStyle = PAPER;
  context.fillRect(x, y, Math.round(length / 2), 4);
  context.textAlign = 'left';
  write(sheet, metres >= 1000 ? `${withCommas(metres / 1000)} km` : `${metres} m`, x, y - 9);
  return [{ left: x, top: y - 16, right: x + Math.max(length, 50), bottom: y + 6 }];
}

/** On the map itself, so that embeds, pictures and videos carry them. A narrow map leaves out their brackets. */
function paintCredits(
  sheet: Sheet,
  { params: { elevation }, land }: TerrainWorld,
  ofTowns?: string,
): Box[] {
  const { context } = sheet;
  const { left, right, bottom } = landInView(sheet, land.grid);
  const credits = ['credit' in elevation ? elevation.credit : '', ofTowns].flatMap(
    (each) => each || [],
  );
  context.font = fontOf(CREDIT_SIZE);
  context.textAlign = 'right';
  return credits.map((credit, line) => {
    const fits = context.measureText(credit).width < right - left - 8;
    const text = fits ? credit : credit.split(' (')[0];
    const { width } = context.measureText(text);
    const y = bottom - 6 - line * (CREDIT_SIZE + 2);
    write(sheet, text, right - 4, y, CREDIT_SIZE);
    return boxAround(right - 4 - width, width, y, CREDIT_SIZE + 2);
  });
}

/** A source or a gauge. */
export interface Mark {
  readonly place: Place;
  readonly color: string;
  readonly name?: string;
  /** A triangle, rather than a disc. */
  readonly pointed?: boolean;
}

function paintMark({ context }: Sheet, { x, y }: Point, { color, pointed }: Mark): void {
  if (!pointed)
    return fillDiscs(context, { x, y }, [MARK_RADIUS, `${INK}b0`], [5, PAPER], [3.2, color]);
  context.beginPath();
  context.moveTo(x, y);
  context.lineTo(x - 5, y - 9);
  context.lineTo(x + 5, y - 9);
  context.closePath();
  strokeLayers(context, [3, `${INK}d0`]);
  context.fillStyle = color;
  context.fill();
}

/** Where cells show their numbers, a source's mark moves to the corner and out of their way. */
function markOf(sheet: Sheet, place: Place): Point {
  if (sheet.viewport.scale < NUMBERS_FROM) return sheet.at(middleOf(place));
  const { x, y } = sheet.at({ x: place.column, y: place.row });
  return { x: x + 10, y: y + 10 };
}

function landInView(sheet: Sheet, { rows, columns }: Size): Box {
  const { minX, maxX, minY, maxY } = sheet.viewport;
  const first = sheet.at({ x: Math.max(0, minX), y: Math.max(0, minY) });
  const last = sheet.at({ x: Math.min(columns, maxX), y: Math.min(rows, maxY) });
  return { left: first.x, top: first.y, right: last.x, bottom: last.y };
}

/** Returns the room that the marks and their names take. */
function paintNamed(sheet: Sheet, { land }: TerrainWorld, shown: readonly Mark[]): Box[] {
  const { context, viewport } = sheet;
  context.font = fontOf(TEXT_SIZE);
  const marks = shown.map((mark) => {
    const name = mark.name?.slice(0, 32) ?? '';
    return { ...mark, ...markOf(sheet, mark.place), name, width: context.measureText(name).width };
  });
  for (const mark of marks) paintMark(sheet, mark, mark);
  const side = 2 * MARK_RADIUS;
  const taken = marks.map(({ x, y }) => boxAround(x - MARK_RADIUS, side, y, side));
  if (viewport.scale >= NUMBERS_FROM) return taken;
  const crowded = marks.filter(({ pointed }) => !pointed).length > MOST_NAMED;
  context.textAlign = 'left';
  for (const [index, box] of placeLabels(marks, landInView(sheet, land.grid)).entries()) {
    if (!box || (crowded && !marks[index].pointed)) continue;
    write(sheet, marks[index].name, box.left, (box.top + box.bottom) / 2);
    taken.push(box);
  }
  return taken;
}

/** Each cell's amounts as the assignment prints them, above its height. */
function paintNumbers(sheet: Sheet, { land, flows }: TerrainWorld): void {
  const { minX, maxX, minY, maxY, scale } = sheet.viewport;
  const { rows, columns } = land.grid;
  const size = Math.min(26, scale / 4.5);
  sheet.context.textAlign = 'center';
  for (let row = Math.max(0, Math.floor(minY)); row < Math.min(rows, maxY); row++) {
    for (let column = Math.max(0, Math.floor(minX)); column < Math.min(columns, maxX); column++) {
      const cell = land.cellAt({ row, column });
      if (Number.isNaN(land.heights[cell])) continue;
      const { x, y } = sheet.at(middleOf({ row, column }));
      const corner = sheet.at({ x: column, y: row });
      sheet.context.lineWidth = 1;
      sheet.context.strokeStyle = `${PAPER}40`;
      sheet.context.strokeRect(corner.x, corner.y, 2 * (x - corner.x), 2 * (y - corner.y));
      const amount = flows.reduce((most, { layer }) => Math.max(most, layer.values[cell]), 0);
      write(sheet, javaFixed(amount).trim(), x, y - size * 0.3, size);
      const height = `${withCommas(Math.round(land.heights[cell]))} m`;
      write(sheet, height, x, y + size * 0.9, Math.max(9, size * 0.55));
    }
  }
}

/** A mark that is being dragged. */
export function paintCarriedMark(context: Pen, viewport: Viewport, mark: Mark): void {
  const sheet = sheetFor(context, viewport);
  paintMark(sheet, markOf(sheet, mark.place), mark);
}

/** What is written on the map: numbers when cells are large, the marks, the scale bar and towns. */
export function paintMarks(
  context: Pen,
  viewport: Viewport,
  world: TerrainWorld,
  marks: readonly Mark[],
  towns?: Geography['towns'],
): void {
  const sheet = sheetFor(context, viewport);
  if (viewport.scale >= NUMBERS_FROM) paintNumbers(sheet, world);
  const taken = [
    ...paintCredits(sheet, world, towns?.credit),
    ...paintNamed(sheet, world, marks),
    ...paintScaleBar(sheet, world),
  ];
  if (viewport.scale < NUMBERS_FROM) towns?.paint(sheet, landInView(sheet, world.land.grid), taken);
}
