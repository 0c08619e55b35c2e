// Finds towns by name, in the list that ships with the lab.
import { OTHER_NAMES } from './otherNames.ts';
import { allTowns, largestFirst, type Town } from './towns.ts';

/** Letters that have no accent to take off, and words that are often cut short. */
const SPELLINGS = new Map(
  Object.entries({
    ß: 'ss',
    æ: 'ae',
    œ: 'oe',
    ø: 'o',
    ł: 'l',
    đ: 'd',
    ð: 'd',
    þ: 'th',
    ı: 'i',
    ħ: 'h',
    st: 'saint',
    sankt: 'saint',
    ste: 'sainte',
    ft: 'fort',
    mt: 'mount',
  }),
);

const OTHER_COUNTRY_NAMES: Readonly<Record<string, string[] | undefined>> = {
  US: ['USA', 'United States of America'],
  GB: ['UK', 'Great Britain'],
  CZ: ['Czech Republic'],
  TR: ['Turkey'],
  NL: ['The Netherlands', 'Holland'],
};

/** Lower-case words without accents or punctuation, each followed by a space. */
function keyOf(text: string): string {
  return `${text} `
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}'’‘ʻʼ`]|\.(?=\p{L}\b)/gu, '')
    .replace(/[ßæœøłđðþıħ]|\b(?:ste?|sankt|ft|mt)\b/g, (part) => SPELLINGS.get(part) ?? part)
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trimStart();
}

/** By a country's code and any one name: all the names of that town. */
const ALL_NAMES = new Map(
  Object.entries(OTHER_NAMES).flatMap(([country, towns]) =>
    towns
      .map((town) => town.split('='))
      .flatMap((names) => names.map((name) => [country + name, names] as const)),
  ),
);

function spellingsOf({ name, formerName, area }: Town): string[] {
  const names = ALL_NAMES.get(area.countryCode + name) ?? [name];
  const spellings = formerName ? [...names, formerName] : [...names];
  if (name.endsWith(' City')) spellings.push(name.replace(/ City$/, ''));
  // Köln is also typed Koeln.
  for (const each of names) if (/[äöü]/i.test(each)) spellings.push(each.replace(/[äöü]/gi, '$&e'));
  return spellings;
}

interface Entry {
  readonly key: string;
  readonly town: Town;
}

let index: Entry[] | undefined;

async function entries(): Promise<Entry[]> {
  return (index ??= (await allTowns())
    .toSorted(largestFirst)
    .flatMap((town) => spellingsOf(town).map((name) => ({ key: keyOf(name), town }))));
}

/** Whether the words are the town's region, its country or both. The last may be unfinished. */
function isAreaOf({ area }: Town, words: string, unfinished: boolean): boolean {
  const { region, regionCode, country, countryCode } = area;
  const names = [
    region,
    regionCode,
    country,
    countryCode,
    ...(OTHER_COUNTRY_NAMES[countryCode] ?? []),
  ]
    .filter(Boolean)
    .map(keyOf);
  const fits = (rest: string): boolean =>
    rest === '' ||
    names.some((name) =>
      rest.startsWith(name)
        ? name !== '' && fits(rest.slice(name.length))
        : unfinished && name.startsWith(rest.trimEnd()),
    );
  return fits(words);
}

export interface Matches {
  /**
   * The towns that the text names, the largest first. Where a town has the very name, a larger
   * one whose name begins with it counts too, as Santa Cruz de la Sierra does for Santa Cruz.
   */
  readonly named: Town[];
  /** Those, and then the towns that the text may be the start of. */
  readonly suggested: Town[];
}

/** The text is a name, and perhaps a region and a country: "Paris", "Paris, TX" or "paris france". */
export async function findTowns(text: string): Promise<Matches> {
  const query = keyOf(text);
  const cuts = [...query.matchAll(/ /g)].map(({ index: at }) => ({
    name: query.slice(0, at + 1),
    area: query.slice(at + 1),
  }));
  const start = cuts.at(0)?.name.trimEnd();
  const candidates = start ? (await entries()).filter(({ key }) => key.startsWith(start)) : [];
  const townsWhere = (fits: (key: string, name: string) => boolean, unfinished = false): Town[] =>
    candidates
      .filter(({ key, town }) =>
        cuts.some(
          ({ name, area }) => fits(key, name) && (!area || isAreaOf(town, area, unfinished)),
        ),
      )
      .map(({ town }) => town);

  const exact = townsWhere((key, name) => key === name);
  const longer = townsWhere((key, name) => key.startsWith(name)).filter(
    ({ population }) => population > (exact.at(0)?.population ?? Infinity),
  );
  const named = [...new Set([...longer, ...exact])];
  const begun = townsWhere((key, name) => key.startsWith(name.trimEnd()), true);
  return { named, suggested: [...new Set([...named, ...begun])] };
}

/** As in "Paris, Texas, United States", which `findTowns` reads back. */
export function townText({ name, area }: Town): string {
  return [name, area.region, area.country].filter(Boolean).join(', ');
}
