// Fetched land carries what it was made from, so that a link can hold that in place of its heights.
import { strFromU8, strToU8 } from 'fflate';
import * as z from 'zod';
import { validate } from '../core/params/validate.ts';
import type { State } from '../core/state/state.ts';
import { parseJson } from '../core/text/parseJson.ts';
import { SITE } from './site.ts';

export const BELOW_ZERO = ['sea', 'land'] as const;
export type BelowZero = (typeof BELOW_ZERO)[number];

/** The tiles' address is no part of it: that may hold a key, and a link must not choose a server. */
export const PLACE = z.strictObject({ site: SITE, belowZero: z.enum(BELOW_ZERO) });

export type Place = z.infer<typeof PLACE>;

export function withPlace(asset: State, place: Place): State {
  // The schema puts the names in one order, which the hash depends on.
  return { ...asset, place: strToU8(JSON.stringify(validate(PLACE, place))) };
}

/** Undefined for land that was not fetched. */
export function placeOf({ place }: State): Place | undefined {
  return place instanceof Uint8Array ? validate(PLACE, parseJson(strFromU8(place))) : undefined;
}
