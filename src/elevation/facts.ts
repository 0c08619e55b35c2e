// A grid in words, for the Land panel and for the preview of a file.
import { rounded } from '../core/text/numbers.ts';
import { groundCellSize, heightRange, type Layout, type Position } from './grid.ts';

/** On two lines. */
function extentText(width: number, height: number): string {
  const [metres, unit] = Math.min(width, height) >= 1000 ? [1000, 'km'] : [1, 'm'];
  const sides = [width, height].map((side) => rounded(side / metres));
  return `${sides[0]} ${unit} west to east\n${sides[1]} ${unit} north to south`;
}

export function groundText(layout: Layout): string {
  const cell = groundCellSize(layout);
  return cell ? extentText(cell.width * layout.columns, cell.height * layout.rows) : 'Unknown';
}

export function heightsText(heights: Float64Array): string {
  const { lowest, highest } = heightRange(heights);
  return `${rounded(lowest)} to ${rounded(highest)} m`;
}

/** Four decimals are about 10 m. */
export function positionText({ latitude, longitude }: Position, decimals = 4): string {
  const side = (degrees: number, [positive, negative]: string): string =>
    `${Math.abs(degrees).toFixed(decimals)}° ${degrees < 0 ? negative : positive}`;
  return `${side(latitude, 'NS')}, ${side(longitude, 'EW')}`;
}
