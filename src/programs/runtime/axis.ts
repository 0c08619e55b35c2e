/** The buckets of a `NearIndex` along one axis. The first and last count as neighbours, wrap or no wrap. */
export class Axis {
  count = 0;
  /** By row or column of cells. */
  bucketOf = new Int32Array(0);

  constructor(cells: number, side: number) {
    // Just below a power of two, a place has more digits than its distance from others can keep,
    // and may seem exactly `side` from the third bucket. A wider first bucket prevents that.
    const spare = side & (side - 1) ? 0 : 1;
    const count = Math.max(1, Math.floor((cells - spare) / side)) | 0;
    this.count = count;
    this.bucketOf = new Int32Array(cells);
    for (let cell = spare; cell < cells; cell++)
      this.bucketOf[cell] = ((cell - spare) * count) / (cells - spare);
  }
}

/** The `nth` of the buckets round one, of which there are three, or fewer on a short axis. */
export const around = (bucket: number, nth: number, count: number): number => {
  const other = bucket + nth - 1;
  return other < 0 ? count - 1 : other === count ? 0 : other;
};
