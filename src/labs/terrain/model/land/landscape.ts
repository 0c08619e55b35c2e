import { oncePer } from '../../../../core/oncePer.ts';
import { InputError } from '../../../../core/errors.ts';
import type { Origin } from '../../../../core/lab.ts';
import { MissingValueError } from '../../../../core/params/missingValue.ts';
import type { State } from '../../../../core/state/state.ts';
import { gridFromAsset, layoutFromAsset } from '../../../../elevation/asset.ts';
import { type Grid, groundCellSize } from '../../../../elevation/grid.ts';
import { checkFlood } from '../flood/check.ts';
import { isFlood } from '../flood/settings.ts';
import { hasSource, ruleOf } from '../flows/settings.ts';
import { generate } from '../generators/generate.ts';
import type { Rules } from '../handle.ts';
import type { Elevation, TerrainParams } from '../params.ts';
import { stepSeconds } from '../time.ts';
import { recall } from './caches.ts';
import { corrected } from './corrections.ts';
import type { Landscape, Place } from './land.ts';
import type { Size } from './rowSpans.ts';
import { cellSizeOf } from './stencil.ts';

export type TerrainOrigin = Origin<TerrainParams>;

/** Generated land that is cached: eight panes of the usual size, or one of the largest. */
const MOST_CACHED = { cells: 5_000_000, landscapes: 16 };
const made = new Map<string, Landscape>();

function fitCache(landscapes: readonly Landscape[]): boolean {
  const cells = landscapes.reduce((sum, { rows, columns }) => sum + rows * columns, 0);
  return cells <= MOST_CACHED.cells && landscapes.length <= MOST_CACHED.landscapes;
}

function make(elevation: Exclude<Elevation, { heights: string }>): Landscape {
  if (!Array.isArray(elevation)) return generate(elevation);
  const heights = Float64Array.from(elevation.flat(), (height) => height ?? NaN);
  return { rows: elevation.length, columns: elevation[0].length, heights, assumesCellSize: true };
}

const unpack = oncePer((asset: State): Landscape => {
  const grid = gridFromAsset(asset);
  // Only version 1.0 left out the unit, and its runs must go on as they did.
  return grid.heightUnit ? grid : { ...grid, assumesCellSize: true, walled: true };
});

/** The same object for the same land, so that rewinding, forking and sweeping make it only once. */
export function landscapeOf({ params, assets }: TerrainOrigin): Landscape {
  const { elevation } = params;
  const original =
    'heights' in elevation
      ? unpack(assets[elevation.heights])
      : recall(made, elevation, () => make(elevation), fitCache);
  return corrected(original, params);
}

/** Without making the land. */
export function sizeOf({ params: { elevation }, assets }: TerrainOrigin): Size {
  if (Array.isArray(elevation)) return { rows: elevation.length, columns: elevation[0].length };
  return 'heights' in elevation ? layoutFromAsset(assets[elevation.heights]) : elevation;
}

/** Why a source cannot be where it is, if it cannot. Land given without heights has no holes. */
export function misfit(
  { row, column }: Place,
  { rows, columns, heights }: Size & Partial<Grid>,
): string | undefined {
  const place = `row ${row}, column ${column}`;
  if (row < 0 || row >= rows || column < 0 || column >= columns) {
    return `${place} is outside the land, which has rows 0 to ${rows - 1} and columns 0 to ${columns - 1}`;
  }
  return Number.isNaN(heights?.[row * columns + column]) ? `${place} is a missing cell` : undefined;
}

/** Whether a file left the size unknown, or gave it in degrees with no latitude. */
function lacksTrueSize(landscape: Landscape): boolean {
  const { cell, corner, ground } = landscape;
  return !groundCellSize(landscape) || (cell?.unit === 'degree' && !corner && !ground);
}

export function checkFlows(rules: Rules, origin: TerrainOrigin): void {
  const { elevation, flows, gauges = [] } = origin.params;
  const landscape = landscapeOf(origin);
  // Generated land has no holes, and is not made just to be checked.
  const land = 'generator' in elevation ? elevation : { ...landscape };
  const sizeless = !groundCellSize(landscape) && !landscape.assumesCellSize;
  // Version 1.0's flows run on its guesses, but a flood's volumes would be wrong.
  const guessed = 'heights' in elevation && lacksTrueSize(landscape);
  const cell = cellSizeOf(landscape);
  for (const [index, gauge] of gauges.entries()) {
    const problem = misfit(gauge, land);
    if (problem) throw new InputError(`gauges.${index}: ${problem}`);
  }
  for (const [index, flow] of flows.entries()) {
    if (isFlood(flow)) checkFlood(`flows.${index}`, flow, cell, stepSeconds(origin.params));
    const problem = hasSource(flow) && misfit(flow, land);
    if (problem) throw new InputError(`flows.${index}: ${problem}`);
    if ((sizeless && ruleOf(rules, flow).needsCellSize) || (guessed && isFlood(flow))) {
      const lack = `${flow.kind} needs real distances, and this land has no cell size`;
      throw new MissingValueError(
        `flows.${index}: a ${lack}. Give it in metres, as --cell-size 30 with an elevation file, or else as the parameter cellSize (--set cellSize=30)`,
        {
          path: 'cellSize',
          title: 'How large is a cell?',
          prompt: `A ${lack}. How many metres wide is a cell? Setting it starts the run again.`,
        },
      );
    }
  }
}
