import * as z from 'zod';
import { InputError } from '../errors.ts';
import { childOf, isList, isRecord } from './paths.ts';
import { evidentOption, wrappedBy } from './schemas.ts';
import { validate } from './validate.ts';

type Schema = z.core.$ZodType;

const checksAlone = new WeakMap<Schema, z.ZodType>();

/** Runs what a schema asks of the whole, such as a list's limit, without parsing the parts. */
function withOwnChecks(schema: Schema, value: unknown): unknown {
  const { checks = [] } = schema._zod.def;
  if (checks.length === 0) return value;
  const checker = checksAlone.get(schema) ?? new z.ZodUnknown({ type: 'unknown', checks });
  checksAlone.set(schema, checker);
  return validate(checker, value);
}

function parseList(
  entry: Schema,
  valid: readonly unknown[],
  changed: readonly unknown[],
): unknown[] {
  const parsed = changed.slice();
  // Removing an entry moves those after it, so each is also looked for from the end.
  const shift = valid.length - changed.length;
  for (let index = 0; index < changed.length; index++) {
    const value = changed[index];
    const kept = value === valid[index] || (index + shift >= 0 && value === valid[index + shift]);
    if (!kept || value === undefined) parsed[index] = parseChanges(entry, valid[index], value);
  }
  return parsed;
}

function parseObject(shape: z.core.$ZodShape, valid: object, changed: object): object {
  const parsed: Record<string, unknown> = {};
  for (const [key, part] of Object.entries(shape)) {
    const value = parseChanges(part, childOf(valid, key), childOf(changed, key));
    if (value !== undefined || Object.hasOwn(changed, key)) parsed[key] = value;
  }
  return parsed;
}

/** The parsed parts of a value, or undefined where the schema does not take it part by part. */
function parseParts(schema: Schema, valid: unknown, changed: unknown): unknown {
  if (schema instanceof z.ZodArray && isList(valid) && isList(changed)) {
    return parseList(schema.element, valid, changed);
  }
  if (schema instanceof z.ZodObject && isRecord(valid) && isRecord(changed)) {
    const known = Object.keys(changed).every((key) => Object.hasOwn(schema.shape, key));
    return known ? parseObject(schema.shape, valid, changed) : undefined;
  }
  if (schema instanceof z.ZodUnion) {
    const option = evidentOption(schema, changed);
    const same = option && option === evidentOption(schema, valid);
    return same ? parseChanges(option, valid, changed) : undefined;
  }
  const inner = wrappedBy(schema);
  return inner && changed !== undefined ? parseChanges(inner, valid, changed) : undefined;
}

function parseChanges(schema: Schema, valid: unknown, changed: unknown): unknown {
  if (changed === valid && changed !== undefined) return changed;
  const parts = parseParts(schema, valid, changed);
  return parts === undefined ? validate(schema, changed) : withOwnChecks(schema, parts);
}

/**
 * What `validate(schema, changed)` gives or throws, where `changed` is an edited copy of `valid`.
 * The parts that they share are not parsed again, and the result shares them too.
 */
export function revalidate<Value>(schema: z.ZodType<Value>, valid: Value, changed: unknown): Value;
export function revalidate(schema: z.ZodType, valid: unknown, changed: unknown): unknown {
  try {
    return parseChanges(schema, valid, changed);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // Validating the whole value gives the error its full path, and picks the best of several
    // errors.
    return validate(schema, changed);
  }
}
