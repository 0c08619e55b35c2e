// In a link, fetched land is only its place and the hash of its heights.
import * as z from 'zod';
import { MAX_PANES } from '../core/limits.ts';
import { hashState } from '../core/maths/hash.ts';
import type { Assets } from '../core/lab.ts';
import { childOf, isRecord } from '../core/params/paths.ts';
import { validate } from '../core/params/validate.ts';
import { PLACE, type Place, placeOf } from '../places/place.ts';
import { SCENARIO } from './format.ts';
import { PACKED_STATE, packState, unpackState } from './packedState.ts';
import { sealOf } from './seal.ts';

/** Further places stay in the link whole, which makes it too large. */
const MAX_PLACES = 2 * MAX_PANES;

const PLACES = z
  .record(z.string().regex(/^[\da-f]{16}$/), PLACE)
  .refine((places) => Object.keys(places).length <= MAX_PLACES, {
    error: `the limit is ${MAX_PLACES} places`,
  });

/** By the hash that their land had when the link was made. */
export type Places = Readonly<Record<string, Place>>;

/** What stands in a link for each asset that is left out. */
const LEFT_OUT = 'fetched';

/** The file with each of its assets, and its lesson's, replaced. */
function withAssets(json: unknown, replace: (key: string, asset: unknown) => unknown): unknown {
  if (!isRecord(json)) return json;
  const { assets, lesson } = json;
  const replaced = Object.entries(isRecord(assets) ? assets : {}).map(
    ([key, asset]) => [key, replace(key, asset)] as const,
  );
  return {
    ...json,
    ...(isRecord(assets) && { assets: Object.fromEntries(replaced) }),
    ...(isRecord(childOf(lesson, 'assets')) && { lesson: withAssets(lesson, replace) }),
  };
}

export function withPlacesOnly(json: object): object {
  const places: Record<string, Place> = {};
  const bare = withAssets(json, (key, asset) => {
    const packed = childOf(asset, 'place');
    const place =
      isRecord(packed) && placeOf(unpackState(validate(PACKED_STATE, { place: packed })));
    if (place && Object.keys(places).length < MAX_PLACES) places[key] = place;
    return key in places ? LEFT_OUT : asset;
  });
  return Object.keys(places).length > 0 && isRecord(bare) ? { ...bare, places } : json;
}

export function placesIn(json: unknown): Places {
  return validate(PLACES, childOf(json, 'places') ?? {}, 'places');
}

/** The keys of the land that is not what the link was made with. */
export function changedKeys(fetched: Assets): string[] {
  return Object.keys(fetched).filter((key) => hashState(fetched[key]) !== key);
}

/**
 * The link's file, with the land that was fetched for each of its places. On land that has changed,
 * a run is still replayed, but can no longer be compared with its hashes.
 */
export function withFetchedLand(json: unknown, fetched: Assets): unknown {
  if (!isRecord(json) || !('places' in json)) return json;
  const { places: _, ...file } = json;
  const whole = withAssets(file, (key, asset) =>
    asset === LEFT_OUT && Object.hasOwn(fetched, key) ? packState(fetched[key]) : asset,
  );
  const changed = changedKeys(fetched);
  if (changed.length === 0) return whole;
  const text = changed.reduce(
    (json, key) => json.replaceAll(`"${key}"`, `"${hashState(fetched[key])}"`),
    JSON.stringify(whole),
  );
  const renamed = validate(SCENARIO, JSON.parse(text));
  if (!renamed.run) return renamed;
  const run = { tick: renamed.run.tick, seal: '' };
  return { ...renamed, run: { ...run, seal: sealOf({ ...renamed, run }) } };
}
