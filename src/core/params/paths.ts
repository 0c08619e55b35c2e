import { InputError, quoted } from '../errors.ts';

/**
 * New values by dotted path, such as `{ "elements.0.drone.speed": 3 }`, taken in order. The index
 * `-` appends to a list. `null` removes a list's entry, or resets a name to its default.
 */
export type Settings = Readonly<Record<string, unknown>>;

// Both are far beyond any parameter table. Settings build on each other before they are validated,
// so without bounds a short file could overflow the stack, or copy an ever larger object.
const MAX_DEPTH = 32;
const MAX_NAMES = 100;

export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

/** Whether two values have the same JSON. */
export function isSame(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

export function allSame(values: readonly unknown[]): boolean {
  return values.every((value) => isSame(value, values[0]));
}

/** The path of a part of what is at `path`. The root's path is empty. */
export function childPath(path: string, key: string | number): string {
  return path === '' ? String(key) : `${path}.${key}`;
}

export function childOf(parent: unknown, key: string): unknown {
  if (isList(parent)) return parent[Number(key)];
  return isRecord(parent) && Object.hasOwn(parent, key) ? parent[key] : undefined;
}

export function valueAt(root: unknown, path: string): unknown {
  return path.split('.').reduce(childOf, root);
}

function noSuchParameter(keys: readonly string[]): InputError {
  return new InputError(`there is no parameter ${quoted(keys.join('.'))}`);
}

function replaced(
  parent: unknown,
  keys: readonly string[],
  depth: number,
  value: unknown,
): unknown {
  if (depth === keys.length) return value;
  if (depth === MAX_DEPTH) throw noSuchParameter(keys);
  const key = keys[depth];
  const above = keys.slice(0, depth).join('.');
  if (isList(parent)) {
    const appends = depth === keys.length - 1 && value !== null;
    if (appends && key === '-') return [...parent, value];
    if (!/^\d+$/.test(key) || Number(key) >= parent.length + Number(appends)) {
      const has = `it has ${parent.length}, counted from 0`;
      throw new InputError(`${above}: there is no entry ${quoted(key)}; ${has}`);
    }
    const entry = replaced(parent[Number(key)], keys, depth + 1, value);
    // Several times quicker than `toSpliced`, for a long list.
    const list = parent.slice();
    if (entry === null) list.splice(Number(key), 1);
    else list[Number(key)] = entry;
    return list;
  }
  if (!isRecord(parent) || key === '__proto__') throw noSuchParameter(keys);
  if (Object.keys(parent).length > MAX_NAMES) {
    throw new InputError(`${above || 'the parameters'} cannot hold more than ${MAX_NAMES} names`);
  }
  const child = replaced(childOf(parent, key), keys, depth + 1, value);
  if (child !== null) return { ...parent, [key]: child };
  if (!Object.hasOwn(parent, key)) throw new InputError(`${quoted(keys.join('.'))} is not set`);
  return Object.fromEntries(Object.entries(parent).filter(([name]) => name !== key));
}

/** A copy with the settings made. It is not yet validated. */
export function withSettings(root: unknown, settings: Settings): unknown {
  return Object.entries(settings).reduce(
    (sofar, [path, value]) => replaced(sofar, path.split('.'), 0, value),
    root,
  );
}

/** Whether a path is `outer` itself, or leads to something inside it. */
export function isWithin(path: string, outer: string): boolean {
  return `${path}.`.startsWith(`${outer}.`);
}
