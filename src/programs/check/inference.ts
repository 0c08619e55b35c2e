// Types grow as values flow into slots. Two shapes that meet in one slot become one shape.
import {
  COLOR,
  isData,
  leader,
  type ListShape,
  nounOf,
  NUMBER,
  plain,
  type RecordShape,
  type Shape,
  shapeOf,
  type Slot,
  TEXT,
  type Type,
  typeOf,
  UNDEFINED,
} from '../types.ts';

/** Two types that one place cannot hold. The checker adds the line. */
export class Clash extends Error {
  constructor(first: Type, second: Type) {
    const builtIn = first.shape?.kind === 'builtIn' || second.shape?.kind === 'builtIn';
    const list = first.shape?.kind === 'list' || second.shape?.kind === 'list';
    const advice =
      builtIn && list
        ? 'Make a list of the built-in one first, as in `[...sheep]`.'
        : 'Keep them apart, and use `null` for "none".';
    super(
      `This mixes ${nounOf(first)} with ${nounOf(second)}. A variable, field or list holds one sort of thing. ${advice}`,
    );
  }
}

export class Inference {
  /** Whether anything was learnt since this was last cleared. The checker goes on until not. */
  changed = false;
  /** The joins made so far, as a measure of the checker's work. */
  joins = 0;

  join(first: Type, second: Type): Type {
    this.joins++;
    const one = shapeOf(first);
    const other = shapeOf(second);
    if (one && other && one !== other) this.merge(one, other);
    const shape = one ?? other;
    const bits = first.plain | second.plain;
    if (!shape) return plain(bits);
    const banned = bits & (shape === COLOR ? NUMBER : NUMBER | TEXT);
    if (banned) throw new Clash(plain(banned), typeOf(shape));
    return typeOf(shape, bits);
  }

  put(slot: Slot, type: Type): void {
    const joined = this.join(slot.type, type);
    // Joining may have merged this very slot into another.
    const target = leader(slot);
    const before = target.own;
    target.own = this.join(before, joined);
    if (target.own.plain !== before.plain || (!before.shape && joined.shape)) this.changed = true;
    const shape = shapeOf(joined);
    if (slot.keeps && isData(shape)) shape.kept = true;
  }

  /** The one slot for all entries of a list, which from now on has no types by position. */
  entryOf(shape: ListShape): Slot {
    const list = leader(shape);
    const { positions } = list;
    if (positions) {
      list.positions = undefined;
      this.changed = true;
      for (const position of positions) this.mergeSlots(list.entry, position);
    }
    return list.entry;
  }

  private mergeSlots(first: Slot, second: Slot): void {
    const kept = leader(first);
    const merged = leader(second);
    if (kept === merged) return;
    merged.mergedInto = kept;
    this.put(kept, merged.own);
  }

  private merge(kept: Shape, merged: Shape): void {
    this.changed = true;
    if (isData(kept) && isData(merged)) {
      kept.kept ||= merged.kept;
      if (kept.madeIn !== merged.madeIn) kept.madeIn = -1;
    }
    if (kept.kind === 'list' && merged.kind === 'list') this.mergeLists(kept, merged);
    else if (kept.kind === 'record' && merged.kind === 'record') this.mergeRecords(kept, merged);
    else if (kept.kind === 'set' && merged.kind === 'set') {
      merged.mergedInto = kept;
      this.mergeSlots(kept.entry, merged.entry);
    } else if (kept.kind === 'map' && merged.kind === 'map') {
      merged.mergedInto = kept;
      this.mergeSlots(kept.key, merged.key);
      this.mergeSlots(kept.entry, merged.entry);
    } else if (kept.kind === 'function' && merged.kind === 'function') {
      merged.mergedInto = kept;
      for (const closure of merged.closures) kept.closures.add(closure);
    } else throw new Clash(typeOf(kept), typeOf(merged));
  }

  private mergeLists(kept: ListShape, merged: ListShape): void {
    merged.mergedInto = kept;
    const ours = kept.positions;
    const theirs = merged.positions;
    if (ours && theirs && ours.length === theirs.length) {
      ours.forEach((position, index) => this.mergeSlots(position, theirs[index]));
      return;
    }
    const entry = this.entryOf(kept);
    for (const slot of theirs ?? [merged.entry]) this.mergeSlots(entry, slot);
  }

  /** A field that only one of the two has may be undefined. */
  private mergeRecords(kept: RecordShape, merged: RecordShape): void {
    merged.mergedInto = kept;
    const pairs = [...new Set([...kept.fields.keys(), ...merged.fields.keys()])].map((name) => {
      const ours = kept.fields.get(name);
      const theirs = merged.fields.get(name);
      if (theirs && !ours) kept.fields.set(name, theirs);
      return [ours, theirs].filter((slot) => slot !== undefined);
    });
    // Only now, with every field in place, since these may merge `kept` itself into a third.
    for (const [first, second] of pairs) {
      if (second) this.mergeSlots(first, second);
      else this.put(first, plain(UNDEFINED));
    }
  }
}
