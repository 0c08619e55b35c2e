// Names a model's colours by the fields that go with them. It says only what has held so far.
import { rounded } from '../../../../core/text/numbers.ts';
import type { Field } from '../fields.ts';
import type { ColorLog, SeenColor } from './colorLog.ts';
import { type Entry, flagLabel, inWords, MOST_LISTED, textLabel } from './entries.ts';
import { asRamp } from './ramps.ts';

/** No more fields than this are tried in pairs. */
const MOST_PAIRED = 6;

interface Evidence {
  readonly fields: readonly Field[];
  readonly texts: readonly unknown[];
}

/** What a field is when something has this colour. A flag or a text must have had only one value. */
function labelFor(seen: SeenColor, field: number, { fields, texts }: Evidence): string {
  const { name, type } = fields[field];
  const [low, high] = [seen.low[field], seen.high[field]];
  if (low > high) return `no ${inWords(name)}`;
  if (type === 'boolean') return flagLabel(name, low === 1);
  if (type === 'string') return textLabel(name, texts[low]);
  return `${inWords(name)} ${rounded(low)}${low < high ? ` to ${rounded(high)}` : ''}`;
}

/**
 * Labels each colour with a field, or else two flags or texts, whose values no rival colour has
 * had.
 */
function listed(
  colors: readonly SeenColor[],
  rivals: readonly SeenColor[],
  evidence: Evidence,
): Entry[] {
  const { fields } = evidence;
  const isExact = ({ low, high }: SeenColor, field: number): boolean => low[field] >= high[field];
  // A colour that goes only with `null` has an empty range, which is apart from all but another such.
  const isApart = (one: SeenColor, other: SeenColor, field: number): boolean =>
    one.low[field] !== other.low[field] &&
    (one.high[field] < other.low[field] || one.low[field] > other.high[field]);
  const tells = (seen: SeenColor, chosen: readonly number[]): boolean =>
    chosen.every((field) => fields[field].type === 'number' || isExact(seen, field)) &&
    rivals.every((rival) => rival === seen || chosen.some((field) => isApart(seen, rival, field)));
  // A field that names many colours reads best, and then a flag, a text or one number before a range.
  function merit(field: number): number {
    const named = colors.filter((seen) => tells(seen, [field]));
    const exact = named.filter((seen) => isExact(seen, field)).length;
    return fields[field].type === 'number' ? named.length + exact : 3 * named.length;
  }
  const order = [...fields.keys()]
    .filter((field) => !fields[field].builtIn)
    .toSorted((one, other) => merit(other) - merit(one));
  const worded = order.filter((field) => fields[field].type !== 'number').slice(0, MOST_PAIRED);
  const pairs = worded.flatMap((one, at) => worded.slice(at + 1).map((other) => [one, other]));
  const choices = rivals.length > 1 ? [...order.map((field) => [field]), ...pairs] : [];

  const leading = order
    .filter((field) => colors.some((seen) => tells(seen, [field])))
    .concat(worded);
  const entries = colors
    .toSorted(
      (one, other) => leading.map((field) => one.low[field] - other.low[field]).find(Boolean) ?? 0,
    )
    .map((seen) => {
      const chosen = choices.find((each) => tells(seen, each)) ?? [];
      return {
        colors: [seen.color],
        label: chosen.map((field) => labelFor(seen, field, evidence)).join(', '),
      };
    });
  const named = entries.filter(({ label }) => label);
  // Colours that no field explains share one entry.
  const rest = entries.flatMap((entry) => (entry.label ? [] : entry.colors));
  const label = rest.length < rivals.length ? 'other' : '';
  return rest.length > 0 ? [...named, { colors: rest, label }] : named;
}

/** `marker` is the field that set these colours apart from the rest, and so is likeliest to explain them. */
function explained(
  colors: readonly SeenColor[],
  all: readonly SeenColor[],
  evidence: Evidence,
  marker?: string,
): Entry[] | undefined {
  if (colors.length <= MOST_LISTED) return listed(colors, all, evidence);
  const { fields } = evidence;
  const ramps = fields
    .flatMap(({ name, type }, field) => (type === 'number' && asRamp(colors, field, name)) || [])
    .toSorted((one, other) => one.winding - other.winding);
  const ramp = ramps.find(({ entry }) => marker && entry.label === inWords(marker)) ?? ramps.at(0);
  if (ramp) return [ramp.entry, ...listed(ramp.others, all, evidence)];
  // As with heaps of food on a ramp of scent: a field that is the same for most colours marks the rest.
  for (const field of fields.keys()) {
    const usual = colors.map(({ low }) => low[field]).toSorted((a, b) => a - b)[colors.length >> 1];
    const isUsual = ({ low, high }: SeenColor): boolean =>
      low[field] <= usual && usual <= high[field];
    const [rest, marked] = [colors.filter(isUsual), colors.filter((seen) => !isUsual(seen))];
    const constant = rest.filter(({ low, high }) => low[field] === high[field]);
    if (marked.length > 0 && 2 * constant.length > Math.max(rest.length, MOST_LISTED)) {
      const [first, second] = [
        explained(rest, rest, evidence),
        explained(marked, colors, evidence, fields[field].name),
      ];
      return first && second && [...first, ...second];
    }
  }
  return undefined;
}

/** `fields` are those that the log was shown. Undefined if there are many colours, and no ramp. */
export function explain(log: ColorLog, fields: readonly Field[]): Entry[] | undefined {
  const colors = [...log.seen.values()];
  return explained(colors, colors, { fields, texts: [...log.texts.keys()] });
}
