// A model says what colour each thing is, but not why. The legend finds out from what it has seen:
// for each colour, the range of values that each field has had.
import type { Field } from '../fields.ts';

/** The most agents or cells that are looked at in one go. The next go takes others. */
const SAMPLE = 20_000;
/** Several times as many colours as a ramp has. */
const MOST_COLORS = 2048;

/** One colour, with the least and the greatest value of each field that it has been seen with. */
export interface SeenColor {
  readonly color: number;
  readonly low: Float64Array;
  readonly high: Float64Array;
}

export class ColorLog {
  readonly seen = new Map<number, SeenColor>();
  /** The texts that the fields have held, each numbered in the order that it was first seen. */
  readonly texts = new Map<unknown, number>();
  private turn = 0;

  /** Without `handles`, it looks at every entry of `colors`. Shapes are logged in the same way. */
  see(colors: ArrayLike<number>, fields: readonly Field[], handles?: Int32Array): void {
    const count = (handles ?? colors).length;
    // An even stride would keep to a few columns of most grids.
    const stride = Math.ceil(count / SAMPLE) | 1;
    for (let at = this.turn++ % stride; at < count; at += stride) {
      const handle = handles ? handles[at] : at;
      const seen = this.seen.get(colors[handle]) ?? this.add(colors[handle], fields.length);
      for (let field = 0; seen && field < fields.length; field++) {
        const value = this.numberFor(fields[field], handle);
        if (value < seen.low[field]) seen.low[field] = value;
        if (value > seen.high[field]) seen.high[field] = value;
      }
    }
  }

  /** NaN for a number or a flag that is `null`. */
  private numberFor({ type, read }: Field, handle: number): number {
    const value = read(handle);
    if (typeof value === 'number' && type !== 'string') return value;
    if (type !== 'string') return typeof value === 'boolean' ? Number(value) : NaN;
    if (!this.texts.has(value) && this.texts.size < MOST_COLORS) {
      this.texts.set(value, this.texts.size);
    }
    return this.texts.get(value) ?? MOST_COLORS;
  }

  private add(color: number, fields: number): SeenColor | undefined {
    if (this.seen.size >= MOST_COLORS) return undefined;
    const filled = (value: number): Float64Array => new Float64Array(fields).fill(value);
    const seen = { color, low: filled(Infinity), high: filled(-Infinity) };
    this.seen.set(color, seen);
    return seen;
  }
}
