// The site that a command or a script names, where nobody can be asked.
import { InputError, quoted } from '../core/errors.ts';
import { validate } from '../core/params/validate.ts';
import { withCommas } from '../core/text/numbers.ts';
import { positionText } from '../elevation/facts.ts';
import type { Position } from '../elevation/grid.ts';
import { readPosition } from './coordinates.ts';
import { findTowns, townText } from './search.ts';
import { CELLS, EXTENT, FORT_COLLINS, type Site, SQUARE, checkCovered } from './site.ts';
import { isTown, type Town, TOWNS_CREDIT } from './towns.ts';

const MOST_LISTED = 6;

export interface SiteOptions {
  /** The side of the square, in kilometres. It is 10 unless given. */
  readonly extent?: number;
  /** Along each side. There are 500 unless given, and fewer where they would be under 5 m. */
  readonly cells?: number;
}

export interface NamedSite {
  readonly site: Site;
  readonly name: string;
  readonly notes: readonly string[];
}

function listed(towns: readonly Town[]): string {
  const entries = towns
    .slice(0, MOST_LISTED)
    .map((town) => `${townText(town)} (${town.latitude},${town.longitude})`);
  const more = towns.length - entries.length;
  return entries.join('; ') + (more > 0 ? `; and ${withCommas(more)} smaller` : '');
}

async function townNamed(text: string): Promise<Town> {
  const { named, suggested } = await findTowns(text);
  if (named.length === 1) return named[0];
  if (named.length > 1) {
    throw new InputError(
      `${quoted(text)} could be ${withCommas(named.length)} towns. Add the region or the country, or give the coordinates: ${listed(named)}`,
    );
  }
  const near = suggested.length > 0 ? suggested : (await findTowns(text.split(',')[0])).suggested;
  const hint = near.length > 0 ? `, or one of these: ${listed(near)}` : ', such as 40.58,-105.08';
  throw new InputError(`no town is listed as ${quoted(text)}. Give its coordinates${hint}`);
}

/** The town whose plain name gives the terrain assignment's grid. */
export function isFortCollins({ name, area }: Town): boolean {
  return name === 'Fort Collins' && area.regionCode === 'CO';
}

/** `text` is a town or a position. */
export async function chooseSite(text: string, options: SiteOptions): Promise<NamedSite> {
  const { extent = EXTENT.usual, cells = CELLS.usual } = options;
  const found: Position | Town = readPosition(text) ?? (await townNamed(text));
  checkCovered(found);
  const { latitude, longitude } = found;
  const site = validate(SQUARE, { latitude, longitude, extent, cells });
  if (!isTown(found)) return { site, name: positionText(site), notes: [] };
  if (isFortCollins(found) && (options.extent ?? options.cells) === undefined) {
    const note = "This is the terrain assignment's grid. An extent gives a square round the town.";
    return { site: FORT_COLLINS, name: found.name, notes: [note] };
  }
  const note = `This is ${townText(found)}, at ${positionText(found)}. ${TOWNS_CREDIT}.`;
  return { site, name: found.name, notes: [note] };
}
