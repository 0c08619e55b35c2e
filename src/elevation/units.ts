import { InputError } from '../core/errors.ts';
import { parseDecimal } from '../core/numbers.ts';
import {
  CELL_SIZE_BOUNDS,
  type CellSize,
  type CellUnit,
  CORNER_BOUNDS,
  type Layout,
} from './grid.ts';
import { refuseAnswer, type Interview } from './interview.ts';

const UNKNOWN = 'unknown';

/** Nobody surveys land in cells of under 2 cm, so a smaller cell on the globe is in degrees. */
const SURELY_DEGREES = 0.02;

export function askCellSize(interview: Interview): Layout['cell'] {
  const answer = interview.text({
    option: 'cell-size',
    prompt: 'The side of a cell on the ground in metres, if you know it',
    suggestion: UNKNOWN,
    fallback: UNKNOWN,
  });
  if (answer === UNKNOWN || answer === '') return undefined;
  const side = parseDecimal(answer) ?? 0;
  if (side <= 0) refuseAnswer('cell-size', answer, `a number over 0, or "${UNKNOWN}"`);
  return { width: side, height: side, unit: 'metre' };
}

export function askCellUnit(
  { width }: CellSize,
  suggestion: CellUnit,
  interview: Interview,
): CellUnit {
  return interview.choice(
    {
      option: 'cell-unit',
      prompt: `The file's cells are ${width} wide. In what unit?`,
      suggestion,
      fallback: 'metre',
    },
    { metre: 'Metres', foot: 'Feet', degree: 'Degrees' },
  );
}

function fitsGlobe({ rows, columns, cell, corner }: Layout): boolean {
  if (!cell || !corner || (corner.west === 0 && corner.south === 0)) return false;
  const east = corner.west + columns * cell.width;
  const north = corner.south + rows * cell.height;
  return corner.west >= -181 && east <= 361 && corner.south >= -91 && north <= 91;
}

function settledCell(layout: Layout, interview: Interview): Layout['cell'] {
  const { cell } = layout;
  if (!cell) return interview.has('cell-size') ? askCellSize(interview) : undefined;
  if (!interview.has('cell-unit')) {
    if (cell.unit || cell.width >= 1 || !fitsGlobe(layout)) return cell;
    if (cell.width < SURELY_DEGREES) {
      interview.notes.push('The file names no unit for its cell size, which was taken as degrees.');
      return { ...cell, unit: 'degree' };
    }
  }
  return { ...cell, unit: askCellUnit(cell, 'degree', interview) };
}

/** The layout with the cell size and unit that the file left out, where they can be had. */
export function withUnits(layout: Layout, interview: Interview): Layout {
  const { rows, columns, corner } = layout;
  const cell = settledCell(layout, interview);
  return { rows, columns, ...(cell && { cell }), ...(corner && { corner }) };
}

/** Refuses here, in a file's terms, what a saved grid could not hold. */
export function checkPlace({ cell, corner }: Layout): void {
  const checks = [
    { name: 'cell size', values: cell ? [cell.width, cell.height] : [], ...CELL_SIZE_BOUNDS },
    { name: 'corner', values: corner ? [corner.west, corner.south] : [], ...CORNER_BOUNDS },
  ];
  for (const { name, values, min, max } of checks) {
    if (values.every((value) => value >= min && value <= max)) continue;
    throw new InputError(`the grid's ${name} is ${values.join(', ')}; expected ${min} to ${max}`);
  }
}

export function askHeightsInFeet(interview: Interview): boolean {
  const unit = interview.choice(
    {
      option: 'height-unit',
      prompt: "The file's cells are measured in feet, but it names no unit for its heights",
      suggestion: 'foot',
      fallback: 'metre',
    },
    { foot: 'Feet: convert them to metres', metre: 'Metres: keep the numbers' },
  );
  return unit === 'foot';
}
