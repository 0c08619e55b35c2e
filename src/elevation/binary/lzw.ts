const [CLEAR, END, FIRST_FREE, TABLE_SIZE] = [256, 257, 258, 4096];

/**
 * TIFF's LZW, into at most `most` bytes. geotiff's own has no bound, and can loop for ever on a
 * damaged code. Every string of the table has been written before, so an entry is a place and a length.
 */
export function unpackLzw(packed: Uint8Array, most: number): Uint8Array {
  const output = new Uint8Array(most);
  const starts = new Int32Array(TABLE_SIZE);
  const lengths = new Int32Array(TABLE_SIZE);
  let [written, read, bits, bitCount] = [0, 0, 0, 0];
  let [free, width] = [FIRST_FREE, 9];
  while (written < most) {
    while (bitCount < width && read < packed.length) {
      bits = (bits << 8) | packed[read++];
      bitCount += 8;
    }
    if (bitCount < width) break;
    bitCount -= width;
    const code = (bits >>> bitCount) & ((1 << width) - 1);
    if (code === END) break;
    if (code === CLEAR) {
      free = FIRST_FREE;
      width = 9;
      continue;
    }
    if (code >= free) throw new Error('an LZW code is not in its table');

    const start = written;
    if (code < CLEAR) output[written++] = code;
    else
      for (let at = starts[code], end = at + lengths[code]; at < end; at++)
        output[written++] = output[at];
    if (free < TABLE_SIZE) {
      // This string and the byte that will follow it.
      starts[free] = start;
      lengths[free++] = written - start + 1;
      if (free === 1 << width && width < 12) width++;
    }
  }
  return output.subarray(0, written);
}
