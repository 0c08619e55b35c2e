import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { strToU8 } from 'fflate';
import { bytesOf, type State, type StateArray } from '../state/state.ts';

/** 64 bits of SHA-256: short enough to read out, and no chance collision in practice. */
const HEX_DIGITS = 16;

/** The bytes of an array, with every NaN spelt alike: processors differ in the bits they give it. */
export function canonicalBytes(values: StateArray): Uint8Array {
  const floats = values instanceof Float64Array || values instanceof Float32Array;
  if (!floats || !values.includes(NaN)) return bytesOf(values);
  const copy = values.slice();
  const words = new Uint32Array(copy.buffer);
  const quietNaN = values instanceof Float64Array ? [0, 0x7ff80000] : [0x7fc00000];
  for (let index = 0; index < copy.length; index++) {
    if (Number.isNaN(copy[index])) words.set(quietNaN, index * quietNaN.length);
  }
  return new Uint8Array(copy.buffer);
}

/** Covers each part's name, length and values, in the order of the names. */
export function hashState(state: State): string {
  const digest = sha256.create();
  for (const name of Object.keys(state).toSorted()) {
    const part = state[name];
    const values = typeof part === 'number' ? Float64Array.of(part) : part;
    digest.update(strToU8(`${name}:${values.length}:`)).update(canonicalBytes(values));
  }
  return bytesToHex(digest.digest()).slice(0, HEX_DIGITS);
}

/** Gives `hashText(start + rest)`. However often that is asked, `start` is read only once. */
export function hashAfter(start: string): (rest: string) => string {
  const digest = sha256.create().update(strToU8(start));
  return (rest) => bytesToHex(digest.clone().update(strToU8(rest)).digest()).slice(0, HEX_DIGITS);
}

export function hashText(text: string): string {
  return hashAfter('')(text);
}
