// Keeping a part of a file, cell for cell.
import { InputError } from '../core/errors.ts';
import { withCommas } from '../core/text/numbers.ts';
import { positionText } from './facts.ts';
import type { Grid, Layout } from './grid.ts';
import { answeredNumber, type Interview, refuseAnswer } from './interview.ts';
import type { Size } from './place/transform.ts';
import { sizeText } from './source.ts';

/** Rows and columns of land that is north up, from its north-west corner. */
export interface Crop extends Size {
  readonly top: number;
  readonly left: number;
}

/** Points along each edge of the bounds, which a projection bends. */
const EDGE_POINTS = 64;
/** An edge that is within this share of a cell from the grid's lines is only rounded. */
const SLACK = 1e-3;

export function cropText({ top, left, rows, columns }: Crop): string {
  return `${top}:${top + rows},${left}:${left + columns}`;
}

/** From `FROM:TO,FROM:TO`. As in a Python slice, `TO` is left out, and an empty end is the land's own. */
export function parseCrop(text: string, size: Size): Crop {
  const ends = /^(\d*):(\d*),(\d*):(\d*)$/.exec(text.replace(/\s*([:,])\s*/g, '$1'));
  if (!ends) refuseAnswer('crop', text, 'rows and then columns, such as 100:400,250:650');
  const [top, bottom, left, right] = [0, size.rows, 0, size.columns].map((edge, at) =>
    Number(ends[at + 1] || edge),
  );
  if (top >= bottom || left >= right || bottom > size.rows || right > size.columns) {
    refuseAnswer('crop', text, `at least one cell within 0:${size.rows},0:${size.columns}`);
  }
  return { top, left, rows: bottom - top, columns: right - left };
}

function parseBounds(text: string): number[] {
  const sides = text.split(/\s*[,;]\s*|\s+/);
  const expected = 'west,south,east,north in degrees, such as -105.2,40.5,-105,40.65';
  if (sides.length !== 4) refuseAnswer('bounds', text, expected);
  const [west, south, east, north] = sides.map((side) => answeredNumber('bounds', side));
  // Only bounds that cross the 180th meridian may end at a lower longitude.
  const width = east - west + (west > 90 && east < -90 ? 360 : 0);
  if (south < -90 || south >= north || north > 90 || width <= 0 || width > 360) {
    refuseAnswer('bounds', text, expected);
  }
  return [west, south, width, north - south];
}

/** The least crop that holds all the land within the bounds. */
async function cropToBounds(text: string, layout: Layout, interview: Interview): Promise<Crop> {
  const [west, south, width, height] = parseBounds(text);
  const locator = (await import('./place/locator.ts')).locatorOf(layout);
  const middle = locator?.positionOf({ x: layout.columns / 2, y: layout.rows / 2 });
  if (!locator || !middle) {
    throw new InputError(
      'bounds need latitudes and longitudes, which are not known for this land; use crop, with rows and columns',
    );
  }
  const outline = Array.from({ length: EDGE_POINTS + 1 }, (_, at) => at / EDGE_POINTS)
    .flatMap((share) =>
      [0, 1].flatMap((end) => [
        [share, end],
        [end, share],
      ]),
    )
    .map(([east, north]) =>
      locator.pointOf({ longitude: west + east * width, latitude: south + north * height }),
    );
  const points = outline.filter((point) => point !== undefined);
  const span = (values: number[]): number[] => [
    Math.floor(Math.min(...values) + SLACK),
    Math.ceil(Math.max(...values) - SLACK),
  ];
  const wanted = [...span(points.map(({ y }) => y)), ...span(points.map(({ x }) => x))];
  const [top, left] = [Math.max(0, wanted[0]), Math.max(0, wanted[2])];
  const [bottom, right] = [Math.min(layout.rows, wanted[1]), Math.min(layout.columns, wanted[3])];
  if (top >= bottom || left >= right || points.length < outline.length) {
    const edges = 'west,south,east,north';
    refuseAnswer(
      'bounds',
      text,
      `${edges} on the land, whose middle is at ${positionText(middle)}`,
    );
  }
  if ([top, bottom, left, right].some((edge, at) => edge !== wanted[at])) {
    interview.notes.push('The bounds reach past the land, and were cut to it.');
  }
  return { top, left, rows: bottom - top, columns: right - left };
}

/** Undefined where all the land is kept. */
export async function settleCrop(layout: Layout, interview: Interview): Promise<Crop | undefined> {
  const [cells, bounds] = [interview.given('crop'), interview.given('bounds')];
  if (cells !== undefined && bounds !== undefined) {
    throw new InputError('crop and bounds both choose a part of the land; give only one');
  }
  let crop = cells === undefined ? undefined : parseCrop(cells, layout);
  // Until the cells' unit is settled, the land may seem to lie somewhere else.
  if (bounds !== undefined && !interview.unanswered.some(({ option }) => option === 'cell-unit')) {
    crop = await cropToBounds(bounds, layout, interview);
  }
  return crop?.rows === layout.rows && crop.columns === layout.columns ? undefined : crop;
}

export function cropped(grid: Grid, { top, left, rows, columns }: Crop): Grid {
  const heights = new Float64Array(rows * columns);
  for (let row = 0; row < rows; row++) {
    const start = (top + row) * grid.columns + left;
    heights.set(grid.heights.subarray(start, start + columns), row * columns);
  }
  if (heights.every(Number.isNaN)) throw new InputError('every cell of the crop is missing');
  const { cell, corner } = grid;
  const moved = cell &&
    corner && {
      west: corner.west + left * cell.width,
      south: corner.south + (grid.rows - top - rows) * cell.height,
    };
  return { ...grid, rows, columns, heights, ...(moved && { corner: moved }) };
}

export function cropNote(whole: Size, { top, left, rows, columns }: Crop): string {
  const [before, after] = [sizeText(whole.rows, whole.columns), sizeText(rows, columns)];
  return `The grid was cropped from ${before} to ${after} cells, starting at row ${withCommas(top)}, column ${withCommas(left)}.`;
}
