// A town or a position as a scenario, for the command and for scripts.
import * as z from 'zod';
import type { LabDocument } from '../core/document/document.ts';
import { validate } from '../core/params/validate.ts';
import { chooseSite, type SiteOptions } from '../places/choose.ts';
import { fetchHeights } from '../places/heights.ts';
import { landOf } from '../places/land.ts';
import { type BelowZero, PLACE } from '../places/place.ts';
import { likelyBelowZero, mayHaveSea } from '../places/sea.ts';
import { tileHost, TILES_CREDIT, USUAL_TILES } from '../places/service.ts';
import { placeScenario } from './placeScenario.ts';

export interface PlaceOptions extends SiteOptions {
  /** The address of Terrarium tiles, with `{z}`, `{x}` and `{y}` in it. */
  readonly tiles?: string;
  /** What ground at or below 0 m is. Without it, the likelier is taken, with a note. */
  readonly belowZero?: BelowZero;
  readonly signal?: AbortSignal;
}

const TAKEN = {
  sea: 'Ground at or below 0 m was taken as sea (--below-zero sea; the other choice is land).',
  land: 'Ground at or below 0 m was taken as dry land (--below-zero land; the other choice is sea).',
};

/** `tell` hears what is assumed and fetched, as it happens. */
export async function fetchPlace(
  text: string,
  options: PlaceOptions,
  seed: number,
  tell: (note: string) => void,
): Promise<LabDocument> {
  const { tiles = USUAL_TILES, signal } = options;
  const host = tileHost(tiles);
  const given = validate(PLACE.shape.belowZero.optional(), options.belowZero, 'belowZero');
  const { site, name, notes } = await chooseSite(validate(z.string(), text, 'place'), options);
  for (const note of [...notes, `Fetching from ${host}. ${TILES_CREDIT}.`]) tell(note);
  const survey = await fetchHeights(site, { tiles, signal });
  const belowZero = given ?? (await likelyBelowZero(survey));
  if (!given && mayHaveSea(survey)) tell(TAKEN[belowZero]);
  const land = landOf(survey, belowZero);
  for (const note of land.notes) tell(note);
  return placeScenario(land, { name, seed });
}
