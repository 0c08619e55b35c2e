// The user's corrections to imported land: the size of its cells and the unit of its heights.
import { oncePer } from '../../../../core/oncePer.ts';
import { InputError } from '../../../../core/errors.ts';
import { withCommas } from '../../../../core/text/numbers.ts';
import { type CellSize, type Grid, heightRange, MAX_HEIGHT } from '../../../../elevation/grid.ts';
import { type LengthUnit, UNITS } from '../../../../elevation/lengthUnits.ts';
import { recall } from './caches.ts';
import type { Landscape } from './land.ts';
import type { TerrainParams } from '../params.ts';

/** Corrected heights are rounded to this share of a metre, so that whole numbers come back whole. */
const STEPS_IN_A_METRE = 1e6;

/** As many as there can be panes. */
const MOST_CACHED = 8;

const correctedForms = oncePer((_: Landscape) => new Map<string, Landscape>());

function heightsIn(unit: LengthUnit, { heights, heightUnit = 'metre' }: Grid): Float64Array {
  if (unit === heightUnit) return heights;
  const factor = UNITS[unit].metres / UNITS[heightUnit].metres;
  const { lowest, highest } = heightRange(heights);
  if (Math.max(-lowest, highest) * factor > MAX_HEIGHT) {
    throw new InputError(
      `elevation.heightUnit: in ${UNITS[unit].plural} the land would pass the limit of ${withCommas(MAX_HEIGHT)} m`,
    );
  }
  return heights.map((height) => Math.round(height * factor * STEPS_IN_A_METRE) / STEPS_IN_A_METRE);
}

function withCorrections(original: Landscape, cell?: CellSize, unit?: LengthUnit): Landscape {
  const { rows, columns, seaLevel, heightUnit, walled } = original;
  let heights: Float64Array | undefined;
  return {
    // With cells of another size, the land no longer fits its place on the map.
    ...(cell ? { rows, columns, seaLevel, walled, cell: { ...cell, unit: 'metre' } } : original),
    heightUnit: unit ?? heightUnit,
    uncorrected: original,
    // Generated heights are made only when first read.
    get heights() {
      return (heights ??= unit ? heightsIn(unit, original) : original.heights);
    },
  };
}

/** The same object for the same corrections, because views use it as the key of their caches. */
export function corrected(original: Landscape, { cellSize, elevation }: TerrainParams): Landscape {
  const cell = typeof cellSize === 'number' ? { width: cellSize, height: cellSize } : cellSize;
  const unit = 'heights' in elevation ? elevation.heightUnit : undefined;
  if (!cell && !unit) return original;
  const make = (): Landscape => withCorrections(original, cell, unit);
  return recall(correctedForms(original), [cell, unit], make, (kept) => kept.length <= MOST_CACHED);
}
