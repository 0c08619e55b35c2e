import type { State } from '../core/state/state.ts';
import { gridToAsset } from '../elevation/asset.ts';
import type { Grid } from '../elevation/grid.ts';
import type { Survey } from './heights.ts';
import { type BelowZero, withPlace } from './place.ts';
import { frameOf } from './site.ts';

/** In metres. Where the tiles give the sea's surface, it is made this deep, to count as sea. */
const SHALLOWEST = 0.01;

export interface FetchedLand {
  readonly grid: Grid;
  /** The grid and its place, as a document holds them. */
  readonly asset: State;
  readonly notes: readonly string[];
}

export function gridOf({ site, heights }: Survey, belowZero: BelowZero): Grid {
  const grid: Grid = { ...frameOf(site), heights, heightUnit: 'metre' };
  if (belowZero === 'land') return grid;
  return {
    ...grid,
    seaLevel: 0,
    heights: heights.map((each) => (each === 0 ? -SHALLOWEST : each)),
  };
}

export function landOf(survey: Survey, belowZero: BelowZero): FetchedLand {
  const grid = gridOf(survey, belowZero);
  const allSea = belowZero === 'sea' && !grid.heights.some((height) => height > 0);
  const hint = 'It is all sea here. The latitude comes first, and south and west are negative.';
  return {
    grid,
    asset: withPlace(gridToAsset(grid), { site: survey.site, belowZero }),
    notes: allSea ? [...survey.notes, hint] : survey.notes,
  };
}
