// What the user says of imported land in place of its file: the cells' size and the heights' unit.
import { InputError } from '../../../../core/errors.ts';
import { withCommas } from '../../../../core/numbers.ts';
import { type CellSize, type Grid, heightRange, MAX_HEIGHT } from '../../../../elevation/grid.ts';
import { type LengthUnit, UNITS } from '../../../../elevation/lengthUnits.ts';
import type { Landscape } from './land.ts';
import type { TerrainParams } from '../params.ts';

/** Corrected heights are rounded to this share of a metre, so that whole numbers come back whole. */
const STEPS_IN_A_METRE = 1e6;

/** As many as there can be panes. */
const REMEMBERED_COUNT = 8;

/** For each land, its corrected forms by their JSON, the last used last. */
const forms = new WeakMap<Landscape, Map<string, Landscape>>();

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

/** The same object for the same corrections, since views keep what they work out by it. */
export function corrected(original: Landscape, { cellSize, elevation }: TerrainParams): Landscape {
  const cell = typeof cellSize === 'number' ? { width: cellSize, height: cellSize } : cellSize;
  const unit = 'heights' in elevation ? elevation.heightUnit : undefined;
  if (!cell && !unit) return original;
  const remembered = forms.get(original) ?? new Map<string, Landscape>();
  forms.set(original, remembered);
  const key = JSON.stringify([cell, unit]);
  const landscape = remembered.get(key) ?? withCorrections(original, cell, unit);
  remembered.delete(key);
  remembered.set(key, landscape);
  for (const old of [...remembered.keys()].slice(0, -REMEMBERED_COUNT)) remembered.delete(old);
  return landscape;
}
