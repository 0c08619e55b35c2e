import { InputError, quoted } from '../core/errors.ts';
import { childOf, isList, isRecord } from '../core/params/paths.ts';
import { scenarioSchema } from './schema.ts';

/** Where the user's own words, or packed data, keep their letter case. */
const VERBATIM = new Set(['title', 'description', 'name', 'author', 'programs', 'assets', 'run']);

/** Every name and fixed word in a JSON Schema, by its lower-case spelling. */
function collectWords(schema: unknown, words: Map<string, string>): Map<string, string> {
  if (typeof schema !== 'object' || schema === null) return words;
  const [properties, choices] = [childOf(schema, 'properties'), childOf(schema, 'enum')];
  const found = [
    childOf(schema, 'const'),
    ...(isList(choices) ? choices : []),
    ...(isRecord(properties) ? Object.keys(properties) : []),
  ];
  for (const word of found) if (typeof word === 'string') words.set(word.toLowerCase(), word);
  for (const inner of Object.values(schema)) collectWords(inner, words);
  return words;
}

/** The JSON with its names, dotted paths and fixed words in the letter case of the schema's. */
function respelt(json: unknown): unknown {
  const words = collectWords(scenarioSchema(), new Map());
  const spell = (path: string): string =>
    path.replace(/[^.]+/g, (word) => words.get(word.toLowerCase()) ?? word);

  function respell(value: unknown): unknown {
    if (typeof value === 'string') return spell(value);
    if (isList(value)) return value.map(respell);
    if (!isRecord(value)) return value;
    const members = new Map<string, unknown>();
    for (const [given, member] of Object.entries(value)) {
      const name = spell(given);
      if (members.has(name)) throw new InputError(`${quoted(name)} is given twice`);
      members.set(name, VERBATIM.has(name) ? member : respell(member));
    }
    return Object.fromEntries(members);
  }
  return respell(json);
}

/** Reads a scenario's JSON, whatever the letter case of its names. */
export function readInAnyCase<Result>(json: unknown, read: (json: unknown) => Result): Result {
  try {
    return read(json);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The schema is slow to build, so letter case is tried only when the file has failed.
    return read(respelt(json));
  }
}
