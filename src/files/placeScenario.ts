// A scenario on fetched land.
import type { LabDocument } from '../core/document/document.ts';
import type { Params } from '../core/lab.ts';
import { hashState } from '../core/maths/hash.ts';
import { disasterOn } from '../places/disaster.ts';
import type { FetchedLand } from '../places/land.ts';
import { TILES_CREDIT } from '../places/service.ts';
import { FORMAT } from './format.ts';
import { readScenario } from './read.ts';

/** The lab that runs on land. */
export const LAND_LAB = 'terrain';

export interface PlaceStart extends Pick<LabDocument, 'seed' | 'programs' | 'speed'> {
  readonly name: string;
  /** Without flows, it has Disaster's. */
  readonly params?: Params;
}

export function placeScenario({ grid, asset }: FetchedLand, start: PlaceStart): LabDocument {
  const { name, seed, programs, speed } = start;
  const key = hashState(asset);
  const elevation = { heights: key, name, credit: TILES_CREDIT };
  const params = { flows: disasterOn(grid), ...start.params, elevation };
  const json = { format: FORMAT, lab: LAND_LAB, title: name, seed, programs, params };
  const { document } = readScenario(json, seed, undefined, { [key]: asset });
  return speed ? { ...document, speed } : document;
}
