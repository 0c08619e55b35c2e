/** The four words of a xoshiro128++ generator. A typed array, so that it is saved like any state. */
export type Stream = Int32Array;

export const STREAM_WORDS = 4;

const GOLDEN_RATIO = 0x9e3779b9 | 0;
const PER_UINT32 = 1 / 0x100000000;

/** MurmurHash3's finaliser: a bijection in which every input bit reaches every output bit. */
function scramble(word: number): number {
  const first = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

/** Each `purpose`, a whole number, gets its own stream from a seed, so one never disturbs another. */
export function seedStream(stream: Stream, seed: number, purpose: number): Stream {
  const fromSeed = scramble((seed + GOLDEN_RATIO) | 0);
  const fromBoth = scramble((fromSeed + Math.imul(purpose + 1, GOLDEN_RATIO)) | 0);
  // The last two words cannot both be zero with the first two, which the generator forbids.
  stream[0] = fromBoth;
  stream[1] = scramble((fromBoth + GOLDEN_RATIO) ^ fromSeed);
  stream[2] = scramble((stream[1] + GOLDEN_RATIO) | 0);
  stream[3] = scramble((stream[2] + GOLDEN_RATIO) | 0);
  return stream;
}

export function createStream(seed: number, purpose: number): Stream {
  return seedStream(new Int32Array(STREAM_WORDS), seed, purpose);
}

// The draws are constants because V8 checks at each inlined call that a `function` was not replaced.

/** 32 random bits, as a signed integer so that engines keep it in a register. */
export const randomBits = (stream: Stream): number => {
  const a = stream[0];
  const b = stream[1];
  const d = stream[3];
  const c = stream[2] ^ a;
  const mixed = d ^ b;
  const sum = (a + d) | 0;
  stream[0] = a ^ mixed;
  stream[1] = b ^ c;
  stream[2] = c ^ (b << 9);
  stream[3] = (mixed << 11) | (mixed >>> 21);
  return (((sum << 7) | (sum >>> 25)) + a) | 0;
};

/** Uniform in [0, 1), in steps of 2⁻³². */
export const randomFraction = (stream: Stream): number => (randomBits(stream) >>> 0) * PER_UINT32;

/** A uniform whole number from 0 to `count - 1`; the bias is under `count` / 2³². */
export const randomBelow = (stream: Stream, count: number): number =>
  Math.floor(randomFraction(stream) * count);

/**
 * Shuffles part of an array, swapping each entry from the last down with one at `randomBelow` its
 * position + 1. It keeps the generator of `randomBits` in registers, which doubles its speed.
 */
export function shuffleBetween(
  stream: Stream,
  values: Int32Array,
  start: number,
  end: number,
): void {
  let a = stream[0];
  let b = stream[1];
  let c = stream[2];
  let d = stream[3];
  for (let last = (end - 1) | 0; last > start; last = (last - 1) | 0) {
    const sum = (a + d) | 0;
    const fraction = ((((sum << 7) | (sum >>> 25)) + a) >>> 0) * PER_UINT32;
    const shifted = b << 9;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = (d << 11) | (d >>> 21);
    const other = (start + ((fraction * ((last - start + 1) | 0)) | 0)) | 0;
    const value = values[last];
    values[last] = values[other];
    values[other] = value;
  }
  stream[0] = a;
  stream[1] = b;
  stream[2] = c;
  stream[3] = d;
}
