// The tiles give the sea's floor, or else its surface at 0 m, and do not tell either from low land.
import type { Survey } from './heights.ts';
import type { BelowZero } from './place.ts';
import { boxOf, frameOf, middleOf, sharesIn } from './site.ts';
import { townsIn } from './towns.ts';

/** In metres: from a little under the Dead Sea's shore, to what is surely not a beach. */
const LOW_LAND = { min: -450, max: -0.5 };
/** The share of towns on low land from which it is likely to be dry. */
const LIVED_ON = 0.25;

/** Whether ground at or below 0 m reaches the border, as any sea does. Only then is there a choice. */
export function mayHaveSea({ site, heights }: Survey): boolean {
  const { rows, columns } = frameOf(site);
  const isBorder = (cell: number): boolean =>
    cell < columns || cell >= (rows - 1) * columns || (cell + 1) % columns <= 1;
  return heights.some((height, cell) => height <= 0 && isBorder(cell));
}

/** Low ground is taken for dry land where towns, or the place that was asked for, stand on it. */
export async function likelyBelowZero(survey: Survey): Promise<BelowZero> {
  if (!mayHaveSea(survey)) return 'land';
  const frame = frameOf(survey.site);
  const box = boxOf(frame);
  // Without the list of towns, the middle decides alone.
  const spots = [middleOf(survey.site), ...(await townsIn(box).catch(() => []))];
  const low = spots.filter((spot) => {
    const { x, y } = sharesIn(box, spot);
    const cell = Math.floor(y * frame.rows) * frame.columns + Math.floor(x * frame.columns);
    return survey.heights[cell] > LOW_LAND.min && survey.heights[cell] < LOW_LAND.max;
  });
  return low.length >= LIVED_ON * spots.length ? 'land' : 'sea';
}
