export const ARRAY_TYPES = {
  float64: Float64Array,
  float32: Float32Array,
  int32: Int32Array,
  uint32: Uint32Array,
  int16: Int16Array,
  uint16: Uint16Array,
  uint8: Uint8Array,
};

export type StateArray = (typeof ARRAY_TYPES)[keyof typeof ARRAY_TYPES]['prototype'];

/** Everything that affects later steps, as plain data. It is what gets copied, hashed and saved. */
export type State = Readonly<Record<string, number | StateArray>>;

export function copyState(state: State): State {
  return Object.fromEntries(
    Object.entries(state).map(([name, part]) => [
      name,
      typeof part === 'number' ? part : part.slice(),
    ]),
  );
}

export function stateBytes(state: State): number {
  let bytes = 0;
  for (const part of Object.values(state)) bytes += typeof part === 'number' ? 8 : part.byteLength;
  return bytes;
}

/** The array's own memory, not a copy. */
export function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}
