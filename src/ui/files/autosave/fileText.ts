// Autosave writes a file after every change. Most of a long list is as it was the time before, so
// its text and its hash are kept, a stretch at a time.
import { hashText } from '../../../core/maths/hash.ts';
import { isList, isRecord } from '../../../core/params/paths.ts';

/** Entries in a stretch. */
const STRETCH = 1000;

interface Stretch {
  readonly entries: readonly unknown[];
  readonly text: string;
  readonly hash: string;
}

/** By their first entries. */
const stretches = new WeakMap<object, Stretch>();

function sameEntries(some: readonly unknown[], others: readonly unknown[]): boolean {
  return some.length === others.length && some.every((entry, at) => entry === others[at]);
}

function stretchOf(entries: readonly unknown[]): Stretch {
  const [first] = entries;
  const known = isRecord(first) && stretches.get(first);
  if (known && sameEntries(known.entries, entries)) return known;
  const text = JSON.stringify(entries).slice(1, -1);
  const stretch = { entries, text, hash: hashText(text) };
  if (isRecord(first)) stretches.set(first, stretch);
  return stretch;
}

/** JSON, with each stretch as its text or as its hash. */
function written(value: unknown, form: 'text' | 'hash'): string {
  if (isRecord(value)) {
    const members = Object.entries(value).filter(([, part]) => part !== undefined);
    return `{${members.map(([name, part]) => `${JSON.stringify(name)}:${written(part, form)}`).join()}}`;
  }
  if (!isList(value)) return JSON.stringify(value ?? null);
  const parts =
    value.length < STRETCH
      ? value.map((part) => written(part, form))
      : Array.from(
          { length: Math.ceil(value.length / STRETCH) },
          (_, at) => stretchOf(value.slice(at * STRETCH, (at + 1) * STRETCH))[form],
        );
  return `[${parts.join()}]`;
}

/** As `JSON.stringify`. The browser stores text many times faster than the objects in it. */
export function fileText(file: object): string {
  return written(file, 'text');
}

export function fileHash(file: object): string {
  return hashText(written(file, 'hash'));
}
