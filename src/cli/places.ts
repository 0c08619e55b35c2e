// Land that is fetched: for `--place`, and for a link that holds only its place.
import { InputError } from '../core/errors.ts';
import type { Assets } from '../core/lab.ts';
import type { State } from '../core/state/state.ts';
import { changedKeys, type Places } from '../files/linkedPlaces.ts';
import { fetchPlace } from '../files/openPlace.ts';
import { LAND_LAB } from '../files/placeScenario.ts';
import { unseededWork, type Work } from '../files/work.ts';
import { fetchHeights } from '../places/heights.ts';
import { landOf } from '../places/land.ts';
import { tileHost, TILES_CREDIT, USUAL_TILES } from '../places/service.ts';
import type { InputOptions } from './options.ts';
import { tell } from './terminal.ts';

export async function loadPlace(place: string, options: InputOptions, seed: number): Promise<Work> {
  const { lab = LAND_LAB } = options;
  if (lab !== LAND_LAB) throw new InputError(`--place is for --lab ${LAND_LAB}, not ${lab}`);
  return unseededWork(await fetchPlace(place, options, seed, tell));
}

/** A link may come from anyone, so its land is fetched only if the user asks for that. */
export async function fetchLinkedLand(places: Places, options: InputOptions): Promise<Assets> {
  const { tiles = USUAL_TILES } = options;
  const host = tileHost(tiles);
  if (!options.fetch && options.tiles === undefined) {
    throw new InputError(
      `this link holds a place, whose heights would be fetched from ${host}. "emlab run LINK --fetch" allows that, --tiles names another server, and --save keeps the heights in a file`,
    );
  }
  tell(`Fetching from ${host}. ${TILES_CREDIT}.`);
  const fetched: Record<string, State> = {};
  for (const [key, { site, belowZero }] of Object.entries(places)) {
    const land = landOf(await fetchHeights(site, { tiles }), belowZero);
    land.notes.forEach(tell);
    fetched[key] = land.asset;
  }
  if (changedKeys(fetched).length > 0) {
    tell(
      'The heights have changed since this link was made, so the results may differ from its own.',
    );
  }
  return fetched;
}
