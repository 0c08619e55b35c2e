// Making an ArrayBuffer and collecting it again is about a tenth of a short trial's time. So small
// arrays are cut from a shared one, as Node does with its Buffers. No byte is handed out twice.
const SLAB_BYTES = 64 * 1024;

/** The widest element's bytes: every array starts at a multiple of it. */
const ALIGNMENT = 8;

let slab = new ArrayBuffer(0);
let used = 0;

interface ArrayType<Values> {
  new (buffer: ArrayBuffer, byteOffset: number, length: number): Values;
  readonly BYTES_PER_ELEMENT: number;
}

/** A new array of zeros. */
export function carve<Values>(Type: ArrayType<Values>, length: number): Values {
  const bytes = Math.ceil((length * Type.BYTES_PER_ELEMENT) / ALIGNMENT) * ALIGNMENT;
  if (bytes > SLAB_BYTES) return new Type(new ArrayBuffer(bytes), 0, length);
  if (used + bytes > slab.byteLength) {
    slab = new ArrayBuffer(SLAB_BYTES);
    used = 0;
  }
  used += bytes;
  return new Type(slab, used - bytes, length);
}
