import * as z from 'zod';
import { InputError, quoted } from '../errors.ts';
import { isList } from './paths.ts';

type Issue = z.core.$ZodIssue;

/** An input with more values than this is read only as far as its first fault. */
const FEW_VALUES = 10_000;

const TYPE_NAMES: Readonly<Record<string, string>> = {
  int: 'a whole number',
  number: 'a number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'an object',
  record: 'an object',
};

/** Plain words for the issues whose schema gives none of its own. */
function expectation(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case 'invalid_type':
      return `expected ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
    case 'invalid_value':
      return `expected ${issue.values.map(quoted).join(' or ')}`;
    case 'too_small':
      return `expected at least ${issue.minimum}${countedThings(issue.origin)}`;
    case 'too_big':
      return `expected at most the limit of ${issue.maximum}${countedThings(issue.origin)}`;
    case 'invalid_union':
      return 'options' in issue && Array.isArray(issue.options)
        ? `expected ${issue.options.map(quoted).join(' or ')}`
        : undefined;
    case 'unrecognized_keys': {
      const shape: unknown = issue.inst && 'shape' in issue.inst ? issue.inst.shape : undefined;
      const known = shape ? `; the names here are ${Object.keys(shape).join(', ')}` : '';
      return `unknown name ${quoted(issue.keys[0])}${known}`;
    }
    default:
      return undefined;
  }
}

function countedThings(origin: string): string {
  if (origin === 'array') return ' entries';
  return origin === 'string' ? ' characters' : '';
}

/** How far into the value an alternative of a union got before it failed. */
function reach(issues: readonly Issue[]): number {
  if (issues.some(({ code }) => code === 'unrecognized_keys')) return 0.5;
  const [{ code, path }] = issues;
  return path.length + (code === 'invalid_type' || code === 'invalid_value' ? 0 : 0.75);
}

function explain(issues: readonly Issue[], above: readonly PropertyKey[]): string {
  // A misspelt name is the cause of any "missing" beside it.
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  const path = [...above, ...issue.path];
  let message = issue.message;
  if (issue.code === 'invalid_union' && issue.errors.length > 0) {
    const nearest = issue.errors.reduce((best, next) => (reach(next) > reach(best) ? next : best));
    if (reach(nearest) > 0) return explain(nearest, path);
    const forms = issue.errors.map(([first]) => first.message.replace(/^expected /, ''));
    message = `expected ${[...new Set(forms)].join(' or ')}`;
  }
  const showInput =
    message.startsWith('expected') && !['custom', 'invalid_union'].includes(issue.code);
  const counted = (issue.code === 'too_big' || issue.code === 'too_small') && isList(issue.input);
  const found = showInput ? `, found ${quoted(counted ? issue.input.length : issue.input)}` : '';
  return `${path.length > 0 ? `${path.map(String).join('.')}: ` : ''}${message}${found}`;
}

/**
 * A list whose check stops at its first faulty entry. Plain zod would go on through all the others.
 */
export function listOf<Entry extends z.ZodType>(entry: Entry): z.ZodArray<Entry> {
  return z.array(
    entry.refine(() => false, { when: ({ issues }) => issues.length > 0, abort: true }),
  );
}

function isSmall(input: unknown): boolean {
  const values = [input];
  for (const value of values) {
    if (typeof value !== 'object' || value === null) continue;
    for (const inner of isList(value) ? value : Object.values(value)) {
      if (values.push(inner) > FEW_VALUES) return false;
    }
  }
  return true;
}

const EVERY_FAULT = { error: expectation, reportInput: true };
const FIRST_FAULT = { ...EVERY_FAULT, abortEarly: true };

/** The parsed value, or an `InputError` that names the field and what was expected. */
export function validate<Value>(
  schema: z.core.$ZodType<Value>,
  input: unknown,
  place?: string,
): Value {
  const result = z.safeParse(schema, input, FIRST_FAULT);
  if (result.success) return result.data;
  // A later fault can explain the first, as a misspelt name explains a missing one.
  const fuller = isSmall(input) ? z.safeParse(schema, input, EVERY_FAULT).error : undefined;
  throw new InputError(explain((fuller ?? result.error).issues, place ? [place] : []));
}
