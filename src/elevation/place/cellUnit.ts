// The unit of a grid's cells: as its file says, or else as the user does.
import type { Interview } from '../interview.ts';
import type { CellUnit, Layout } from '../grid.ts';
import { lengthUnitOf } from '../lengthUnits.ts';
import type { SystemFacts } from './description.ts';
import { isEarth } from './globe.ts';

/** Nobody surveys land in cells of under 2 cm, so a smaller cell on the globe is in degrees. */
const SURELY_DEGREES = 0.02;

/** Only a map of the whole globe, which reaches south of the equator, has cells of so many degrees. */
const COARSEST_DEGREES = 10;

/** The units that a user may give for a file's cells. */
const CELL_UNIT_LABELS = {
  metre: 'Metres',
  foot: 'Feet',
  'us-foot': 'US survey feet',
  kilometre: 'Kilometres',
  degree: 'Degrees',
};

export type Placed = Layout & { readonly cell: NonNullable<Layout['cell']> };

/** Whether the grid, with its unit so many degrees, would lie between the poles. */
function fitsGlobe({ rows, columns, cell, corner }: Placed, degreesPerUnit = 1): boolean {
  const [width, height] = [cell.width * degreesPerUnit, cell.height * degreesPerUnit];
  const west = (corner?.west ?? 0) * degreesPerUnit;
  const south = (corner?.south ?? 0) * degreesPerUnit;
  // A grid of points may have a row on the pole itself, whose cells reach half over it.
  const endsByPole = (edge: number): boolean =>
    edge <= 91 || Math.abs(edge - height / 2 - 90) < 1e-6;
  const lastColumn = west + (columns - 1) * width;
  const fitsAcross = west + width >= -181 && lastColumn <= 361 && lastColumn - west <= 361;
  return fitsAcross && endsByPole(south + rows * height) && endsByPole(-south);
}

/** Whether the grid merely counts from 0 or 1, and so tells nothing of where it lies. */
function startsAtOrigin({ rows, cell, corner }: Placed): boolean {
  if (!corner) return true;
  const isNear = (edge: number, side: number): boolean => Math.abs(edge) <= side;
  const north = corner.south + rows * cell.height;
  const spansEquator = corner.south < -cell.height / 2 && north > cell.height / 2;
  const touchesZero = isNear(corner.south, cell.height) || isNear(north, cell.height);
  return isNear(corner.west, cell.width) && touchesZero && !spansEquator;
}

/** For a grid that names no unit, and that would fit on the globe. */
function mayBeDegrees(layout: Placed): boolean {
  const { cell, corner } = layout;
  if (!corner || startsAtOrigin(layout)) return cell.width < SURELY_DEGREES;
  return cell.width < COARSEST_DEGREES || corner.west < 0 || corner.south < 0;
}

function unitOfSystem({ globe, metresPerUnit, projection }: SystemFacts): CellUnit | undefined {
  if (globe) {
    return isEarth(globe.radius) && Math.abs(globe.degreesPerUnit - 1) < 1e-6 ? 'degree' : 'other';
  }
  if (metresPerUnit === undefined) return undefined;
  const onWebMap = typeof projection === 'object' && projection.isWebMercator;
  return onWebMap && metresPerUnit === 1
    ? 'web-mercator'
    : (lengthUnitOf(metresPerUnit) ?? 'other');
}

/**
 * The cells' unit, and whether it is that of the file's coordinate system. No unit means metres,
 * for want of any sign of another.
 */
export function settleCellUnit(
  layout: Placed,
  facts: SystemFacts | undefined,
  interview: Interview,
): { unit?: CellUnit; fromSystem: boolean } {
  const own = facts && unitOfSystem(facts);
  const ask = (suggestion: CellUnit, doubt: string): { unit: CellUnit; fromSystem: boolean } => {
    const prompt = `The file's cells are ${Number(layout.cell.width.toPrecision(6))} wide, ${doubt}. What is the unit?`;
    const unit = interview.choice({ option: 'cell-unit', prompt, suggestion }, CELL_UNIT_LABELS);
    return { unit, fromSystem: unit === own };
  };
  if (interview.has('cell-unit')) return ask('metre', 'in a unit that you gave');
  const inDegrees = facts?.globe ?? (layout.cell.unit === 'degree' && !own);
  if (inDegrees && !fitsGlobe(layout, facts?.globe?.degreesPerUnit)) {
    return ask('metre', 'and it says in degrees, but then the land would reach past the poles');
  }
  if (own) return { unit: own, fromSystem: true };
  if (layout.cell.unit) return { unit: layout.cell.unit, fromSystem: false };
  if (facts?.unreadable)
    return ask(
      fitsGlobe(layout) ? 'degree' : 'metre',
      'and its coordinate system is not known here',
    );

  if (!fitsGlobe(layout) || !mayBeDegrees(layout)) return { fromSystem: false };
  if (layout.cell.width >= SURELY_DEGREES || startsAtOrigin(layout)) {
    return ask('degree', 'which could be degrees or a length');
  }
  interview.notes.push('The file names no unit for its cell size, which was taken as degrees.');
  return { unit: 'degree', fromSystem: false };
}
