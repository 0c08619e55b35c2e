// Names a model's colours by the fields that go with them. It says only what has held so far.
import { rounded } from '../../../../core/text/numbers.ts';
import type { Field } from '../fields.ts';
import type { ColorLog, SeenColor } from './colorLog.ts';
import {
  type Entry,
  flagLabel,
  inWords,
  MOST_LISTED,
  RAMP_STOPS,
  rampEntry,
  textLabel,
} from './entries.ts';

/** The most that the channels of a ramp change in all, along its length. A rainbow's change by 1,530. */
const LONGEST_RAMP = 2400;
/** The most that they change on average from one colour of a ramp to the next. */
const ROUGHEST_RAMP = 100;

interface Evidence {
  readonly fields: readonly Field[];
  readonly texts: readonly unknown[];
}

function difference(one: number, other: number): number {
  const along = (shift: number): number =>
    Math.abs(((one >> shift) & 255) - ((other >> shift) & 255));
  return along(0) + along(8) + along(16);
}

/** What a field is when something has this colour, if that can be said in a few words. */
function labelFor(seen: SeenColor, index: number, { fields, texts }: Evidence): string | undefined {
  const { name, type } = fields[index];
  const [low, high] = [seen.low[index], seen.high[index]];
  if (low > high) return `no ${inWords(name)}`;
  if (type === 'number') {
    return `${inWords(name)} ${rounded(low)}${low < high ? ` to ${rounded(high)}` : ''}`;
  }
  if (low !== high) return undefined;
  return type === 'boolean' ? flagLabel(name, low === 1) : textLabel(name, texts[low]);
}

/** Each colour by a field whose values no rival has been seen with. */
function listed(
  colors: readonly SeenColor[],
  rivals: readonly SeenColor[],
  evidence: Evidence,
): Entry[] {
  const { fields } = evidence;
  const isOwn = (seen: SeenColor, field: number): boolean =>
    rivals.every(
      (rival) =>
        rival === seen ||
        rival.high[field] < seen.low[field] ||
        rival.low[field] > seen.high[field],
    );
  // A flag or a text reads best, then one number; and a field that names many colours, before either.
  const merit = (field: number): number => {
    const named = colors.filter((seen) => isOwn(seen, field));
    const exact = named.filter(({ low, high }) => low[field] === high[field]).length;
    return fields[field].type === 'number' ? named.length + exact : 3 * named.length;
  };
  const order = [...fields.keys()]
    .filter((field) => !fields[field].builtIn)
    .toSorted((one, other) => merit(other) - merit(one));
  const [first] = order;
  const inOrder =
    first === undefined ? colors : colors.toSorted((a, b) => a.low[first] - b.low[first]);
  const entries = inOrder.map((seen) => {
    const labels = order.map((field) => isOwn(seen, field) && labelFor(seen, field, evidence));
    const label = rivals.length > 1 ? labels.find((each) => typeof each === 'string') : undefined;
    return { colors: [seen.color], label: label ?? '' };
  });
  // Colours that no field explains share one entry.
  const [named, rest] = [
    entries.filter(({ label }) => label),
    entries.filter(({ label }) => !label),
  ];
  if (rest.length === 0) return named;
  return [
    ...named,
    { colors: rest.flatMap((entry) => entry.colors), label: named.length > 0 ? 'other' : '' },
  ];
}

/** The colours as a ramp over one field, if they change smoothly with it. */
function asRamp(colors: readonly SeenColor[], field: number, name: string): Entry | undefined {
  const sorted = colors.toSorted((one, other) => one.low[field] - other.low[field]);
  let length = 0;
  for (let at = 1; at < sorted.length; at++) {
    if (sorted[at].low[field] === sorted[at - 1].low[field]) return undefined;
    length += difference(sorted[at - 1].color, sorted[at].color);
  }
  if (length > Math.min(LONGEST_RAMP, ROUGHEST_RAMP * sorted.length)) return undefined;
  // Beyond its ends a scale keeps its end colours, so it runs between the inner edges of their ranges.
  const [first, last] = [sorted[0], sorted[sorted.length - 1]];
  const isClamped = first.high[field] < sorted[1].low[field] && first.low[field] !== 0;
  const [low, high] = [isClamped ? first.high[field] : first.low[field], last.low[field]];
  if (!Number.isFinite(high - low)) return undefined;
  const stops = Array.from({ length: RAMP_STOPS }, (_, stop) => {
    const value = low + ((high - low) * stop) / (RAMP_STOPS - 1);
    return (sorted.findLast((seen) => seen.low[field] <= value) ?? first).color;
  });
  return rampEntry(name, stops, low, high);
}

function explained(
  colors: readonly SeenColor[],
  all: readonly SeenColor[],
  evidence: Evidence,
): Entry[] {
  if (colors.length <= MOST_LISTED) return listed(colors, all, evidence);
  const { fields } = evidence;
  for (const [field, { name, type }] of fields.entries()) {
    const ramp = type === 'number' && asRamp(colors, field, name);
    if (ramp) return [ramp];
  }
  // As with food on a ramp of scent: a field that is the same for most colours marks out the others.
  for (const field of fields.keys()) {
    const usual = colors.map(({ low }) => low[field]).toSorted((a, b) => a - b)[colors.length >> 1];
    const isUsual = ({ low, high }: SeenColor): boolean =>
      low[field] <= usual && usual <= high[field];
    const [rest, marked] = [colors.filter(isUsual), colors.filter((seen) => !isUsual(seen))];
    const constant = rest.filter(({ low, high }) => low[field] === high[field]);
    if (marked.length > 0 && 2 * constant.length > Math.max(rest.length, MOST_LISTED)) {
      return [...explained(marked, colors, evidence), ...explained(rest, rest, evidence)];
    }
  }
  const some = colors.slice(0, MOST_LISTED).map(({ color }) => color);
  return [{ colors: some, label: colors.length < all.length ? 'other' : '' }];
}

/** `fields` are those that the log was shown. An entry that no field explains has an empty label. */
export function explain(log: ColorLog, fields: readonly Field[]): Entry[] {
  const colors = [...log.seen.values()];
  return explained(colors, colors, { fields, texts: [...log.texts.keys()] });
}
