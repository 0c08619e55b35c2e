import { InputError } from '../../../../core/errors.ts';
import type { Origin } from '../../../../core/lab.ts';
import { MissingValueError } from '../../../../core/missingValue.ts';
import type { State } from '../../../../core/state.ts';
import { gridFromAsset, layoutFromAsset } from '../../../../elevation/asset.ts';
import { type Grid, groundCellSize } from '../../../../elevation/grid.ts';
import { corrected } from './corrections.ts';
import { hasSource, needsCellSize, type SourceSettings } from '../rules/index.ts';
import { generate } from '../generators/generate.ts';
import type { Landscape } from './land.ts';
import type { Elevation, TerrainParams } from '../params.ts';

export type TerrainOrigin = Origin<TerrainParams>;
export type Size = Pick<Grid, 'rows' | 'columns'>;

/** Cells of made land that are remembered: eight panes of the usual size, or one of the largest. */
const REMEMBERED_CELLS = 5_000_000;
const REMEMBERED_COUNT = 16;

const unpacked = new WeakMap<State, Landscape>();
/** By their JSON, the last used last. */
const made = new Map<string, Landscape>();

function make(elevation: Exclude<Elevation, { heights: string }>): Landscape {
  if (!Array.isArray(elevation)) return generate(elevation);
  const heights = Float64Array.from(elevation.flat(), (height) => height ?? NaN);
  return { rows: elevation.length, columns: elevation[0].length, heights, assumesCellSize: true };
}

function unpack(asset: State): Landscape {
  const grid = gridFromAsset(asset);
  // Only version 1.0 left this out, and its runs must go on as they did.
  return grid.heightUnit ? grid : { ...grid, assumesCellSize: true, walled: true };
}

/** The same object for the same land, so that rewinding, forking and sweeping make it only once. */
function uncorrectedLandscape({ params: { elevation }, assets }: TerrainOrigin): Landscape {
  if ('heights' in elevation) {
    const asset = assets[elevation.heights];
    const landscape = unpacked.get(asset) ?? unpack(asset);
    unpacked.set(asset, landscape);
    return landscape;
  }
  const key = JSON.stringify(elevation);
  const landscape = made.get(key) ?? make(elevation);
  made.delete(key);
  made.set(key, landscape);
  let cells = 0;
  for (const [age, [each, { rows, columns }]] of [...made].toReversed().entries()) {
    cells += rows * columns;
    if (cells > REMEMBERED_CELLS || age >= REMEMBERED_COUNT) made.delete(each);
  }
  return landscape;
}

export function landscapeOf(origin: TerrainOrigin): Landscape {
  return corrected(uncorrectedLandscape(origin), origin.params);
}

/** Without making the land. */
export function sizeOf({ params: { elevation }, assets }: TerrainOrigin): Size {
  if (Array.isArray(elevation)) return { rows: elevation.length, columns: elevation[0].length };
  return 'heights' in elevation ? layoutFromAsset(assets[elevation.heights]) : elevation;
}

/** Why a source cannot be where it is, if it cannot. Land given without heights has no holes. */
export function misfit(
  { row, column }: Pick<SourceSettings, 'row' | 'column'>,
  { rows, columns, heights }: Size & Partial<Grid>,
): string | undefined {
  const place = `row ${row}, column ${column}`;
  if (row < 0 || row >= rows || column < 0 || column >= columns) {
    return `${place} is outside the land, which has rows 0 to ${rows - 1} and columns 0 to ${columns - 1}`;
  }
  return Number.isNaN(heights?.[row * columns + column]) ? `${place} is a missing cell` : undefined;
}

export function checkFlows(origin: TerrainOrigin): void {
  const { elevation, flows } = origin.params;
  const landscape = landscapeOf(origin);
  // Generated land has no holes, and is not made just to be checked.
  const land = 'generator' in elevation ? elevation : { ...landscape };
  const sizeless = !groundCellSize(landscape) && !landscape.assumesCellSize;
  for (const [index, flow] of flows.entries()) {
    const problem = hasSource(flow) && misfit(flow, land);
    if (problem) throw new InputError(`flows.${index}: ${problem}`);
    if (sizeless && needsCellSize(flow)) {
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
