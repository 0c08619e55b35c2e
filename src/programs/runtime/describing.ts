// Writes a value for the log and the inspector.
import { COLOR, type HandleShape, NOTHING, nounOf, shapeOf, slotAt, type Type } from '../types.ts';
import { isRecord } from './copying.ts';

const MOST_ENTRIES = 20;
const DEEPEST = 3;
export const LONGEST_DESCRIPTION = 1000;

export interface Names {
  readonly keys: ReadonlyMap<string, string>;
  nameOf(shape: HandleShape, handle: number): string;
}

export function describe(names: Names, whole: unknown, wholeType: Type): string {
  // Shared by all levels, so that the work is bounded however the data is nested.
  let room = 5 * MOST_ENTRIES;

  function several<Item>(
    open: string,
    items: Iterable<Item>,
    close: string,
    depth: number,
    write: (item: Item, index: number) => string,
  ): string {
    const texts: string[] = [];
    for (const item of items) {
      const full = depth === DEEPEST || texts.length === MOST_ENTRIES || room-- <= 0;
      texts.push(full ? '…' : write(item, texts.length));
      if (full) break;
    }
    return `${open}${texts.join(', ')}${close}`;
  }

  function one(value: unknown, type: Type, depth: number): string {
    const shape = shapeOf(type);
    const inner = (entry: unknown, slot?: { type: Type }): string =>
      one(entry, slot?.type ?? NOTHING, depth + 1);
    if (typeof value === 'string') return depth > 0 ? `'${value}'` : value;
    if (typeof value === 'number' && shape?.kind === 'handle') {
      return shape === COLOR
        ? `#${value.toString(16).padStart(6, '0')}`
        : names.nameOf(shape, value);
    }
    if (shape?.kind === 'list' && Array.isArray(value)) {
      return several('[', value, ']', depth, (entry, index) => inner(entry, slotAt(shape, index)));
    }
    if (shape?.kind === 'set' && value instanceof Set)
      return several('Set {', value, '}', depth, (entry) => inner(entry, shape.entry));
    if (shape?.kind === 'map' && value instanceof Map) {
      return several(
        'Map {',
        value,
        '}',
        depth,
        ([key, entry]) => `${inner(key, shape.key)} => ${inner(entry, shape.entry)}`,
      );
    }
    if (shape?.kind === 'record' && isRecord(value)) {
      const fields = [...shape.fields].filter(([name]) => (names.keys.get(name) ?? '') in value);
      return several(
        '{ ',
        fields,
        ' }',
        depth,
        ([name, slot]) => `${name}: ${inner(value[names.keys.get(name) ?? ''], slot)}`,
      );
    }
    const isPlain =
      typeof value === 'number' ||
      (typeof value === 'boolean' && !(value && shape?.kind === 'builtIn'));
    return isPlain || value === null || value === undefined ? String(value) : nounOf(type);
  }

  return one(whole, wholeType, 0).slice(0, LONGEST_DESCRIPTION);
}
