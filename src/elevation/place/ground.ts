// The true size of a map's cells.
import { cos } from '../../core/maths/trigonometry.ts';
import { type CellSize, groundCellSize, RADIANS_IN_A_DEGREE, scaledCell } from '../grid.ts';
import type { Placed } from './cellUnit.ts';
import type { SystemFacts } from './description.ts';
import { lengthOf, type Vector } from './transform.ts';

/** A map that is within this share of true scale, as UTM and national grids are, keeps its stated size. */
const TRUE_ENOUGH = 0.005;

/** proj4 uses the engine's own sine and logarithm, whose last bits differ, so fewer digits are kept. */
const KEPT_DIGITS = 6;

export function agree(a: CellSize, b: CellSize, tolerance: number): boolean {
  return Math.max(Math.abs(a.width / b.width - 1), Math.abs(a.height / b.height - 1)) <= tolerance;
}

/** Metres of ground that a step covers at a place, both in the map's own unit. NaN if unknown. */
function groundLength(
  { globe, projection, metresPerUnit = 1 }: SystemFacts,
  place: Vector,
  step: Vector,
): number {
  if (globe) {
    const radians = globe.degreesPerUnit * RADIANS_IN_A_DEGREE;
    const latitude = Math.min(Math.abs(place.y * radians), 89.9 * RADIANS_IN_A_DEGREE);
    return lengthOf({ x: step.x * cos(latitude), y: step.y }) * radians * globe.radius;
  }
  if (projection === 'unknown') return NaN;
  const inMetres = { x: place.x * metresPerUnit, y: place.y * metresPerUnit };
  return lengthOf(step) * metresPerUnit * (projection?.groundPerMetre(inMetres, step) ?? 1);
}

/** A cell at `middle` whose sides are these steps. Undefined if the map's scale cannot be found. */
export function measureCell(
  facts: SystemFacts,
  middle: Vector,
  steps: readonly [across: Vector, down: Vector],
): CellSize | undefined {
  const [width, height] = steps.map((step) =>
    Number(groundLength(facts, middle, step).toPrecision(KEPT_DIGITS)),
  );
  if (!(width > 0 && height > 0)) return undefined;
  if (facts.globe) return { width, height };
  const nominal = scaledCell(
    { width: lengthOf(steps[0]), height: lengthOf(steps[1]) },
    facts.metresPerUnit ?? 1,
  );
  return agree({ width, height }, nominal, TRUE_ENOUGH) ? nominal : { width, height };
}

/** The true size of an upright grid's middle cell. Undefined if the map's scale cannot be found. */
export function measureGrid(layout: Placed, facts: SystemFacts): CellSize | undefined {
  const { rows, columns, cell, corner } = layout;
  const byUnit = groundCellSize(layout);
  if (cell.unit === 'degree' || cell.unit === 'web-mercator') return byUnit;
  const middle = corner
    ? { x: corner.west + (columns * cell.width) / 2, y: corner.south + (rows * cell.height) / 2 }
    : { x: 0, y: 0 };
  const steps = [
    { x: cell.width, y: 0 },
    { x: 0, y: cell.height },
  ] as const;
  const size = measureCell(corner ? facts : { ...facts, projection: undefined }, middle, steps);
  return size && byUnit && agree(size, byUnit, 1e-6) ? byUnit : size;
}
