/** For each mask, the offsets whose bits are set in it. */
export function offsetTables(offsets) {
  return Array.from({ length: 1 << offsets.length }, (_, mask) =>
    Int32Array.from(offsets.filter((_offset, bit) => mask & (1 << bit))),
  );
}

export const around = (stride) => [
  -stride - 1,
  -stride,
  1 - stride,
  -1,
  1,
  stride - 1,
  stride,
  stride + 1,
];
