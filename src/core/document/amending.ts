import type { Edit } from './document.ts';
import type { Params } from '../lab.ts';
import { childOf, isList, isWithin } from '../params/paths.ts';

/** The list, the entry's index and the rest of a path such as `flows.2.row`. */
const ENTRY_PATH = /^([^.]+)\.(\d+)(\..+)?$/;

interface Entry {
  readonly list: string;
  readonly index: number;
  /** The list's. */
  readonly length: number;
}

/**
 * The index of the edit at `tick` that appended this entry. Undefined if there is none, or if a
 * later edit changed this entry or one after it in the list.
 */
function appendOf(edits: readonly Edit[], tick: number, entry: Entry): number | undefined {
  const { list } = entry;
  let { index, length } = entry;
  for (let at = edits.length - 1; at >= 0 && edits[at].tick === tick; at--) {
    const edit = edits[at];
    const settings = 'set' in edit ? Object.entries(edit.set) : [];
    for (const [path, value] of settings.filter(([each]) => isWithin(each, list)).toReversed()) {
      if (path === `${list}.-` && settings.length === 1) {
        if (--length === index) return at;
        continue;
      }
      const [, , other, inside] = ENTRY_PATH.exec(path) ?? [];
      // Before an earlier entry was removed, this one stood a place further on.
      const removes = value === null && inside === undefined;
      if (removes) [index, length] = [index + 1, length + 1];
      if (!(Number(other) < index)) return undefined;
    }
  }
  return undefined;
}

/**
 * The edits followed by `edit`, which turns the parameters `before` into `after`. But a change to a
 * list entry that was added at the same step becomes part of adding it. So a fire that is added and
 * then moved, while the run is paused, was never lit in its first place.
 */
export function amended(
  edits: readonly Edit[],
  edit: Edit,
  before: Params,
  after: Params,
): readonly Edit[] {
  const followed = [...edits, edit];
  const paths = 'set' in edit ? Object.keys(edit.set) : [];
  const [, list = '', index = ''] = ENTRY_PATH.exec(paths[0] ?? '') ?? [];
  const [old, now] = [childOf(before, list), childOf(after, list)];
  if (!isList(old) || !isList(now)) return followed;
  if (!paths.every((path) => isWithin(path, `${list}.${index}`))) return followed;
  const at = appendOf(edits, edit.tick, { list, index: Number(index), length: old.length });
  if (at === undefined) return followed;
  if (now.length < old.length) return edits.toSpliced(at, 1);
  return edits.with(at, { ...edits[at], set: { [`${list}.-`]: now[Number(index)] } });
}
