const NONE = -1;

/** Finds agents by place: the field is cut into buckets, each with a linked list in no set order. */
export class Buckets {
  readonly columns: number;
  readonly rows: number;
  readonly columnsPerUnit: number;
  readonly rowsPerUnit: number;
  /** By bucket: an agent, or −1. */
  readonly first: Int32Array;
  /** By agent: the next in its bucket, or −1. */
  readonly next: Int32Array;
  private readonly previous: Int32Array;
  private readonly bucketOf: Int32Array;

  /** Buckets are at least `side` wide. */
  constructor(
    { width, height }: { width: number; height: number },
    side: number,
    capacity: number,
  ) {
    this.columns = Math.max(1, Math.floor(width / side)) | 0;
    this.rows = Math.max(1, Math.floor(height / side)) | 0;
    this.columnsPerUnit = this.columns / width;
    this.rowsPerUnit = this.rows / height;
    this.first = new Int32Array(this.columns * this.rows).fill(NONE);
    this.next = new Int32Array(capacity);
    this.previous = new Int32Array(capacity);
    this.bucketOf = new Int32Array(capacity);
  }

  add(agent: number, x: number, y: number): void {
    const bucket = this.bucketAt(x, y);
    const second = this.first[bucket];
    this.bucketOf[agent] = bucket;
    this.first[bucket] = agent;
    this.next[agent] = second;
    this.previous[agent] = NONE;
    if (second !== NONE) this.previous[second] = agent;
  }

  remove(agent: number): void {
    const before = this.previous[agent];
    const after = this.next[agent];
    if (before === NONE) this.first[this.bucketOf[agent]] = after;
    else this.next[before] = after;
    if (after !== NONE) this.previous[after] = before;
  }

  move(agent: number, x: number, y: number): void {
    if (this.bucketAt(x, y) === this.bucketOf[agent]) return;
    this.remove(agent);
    this.add(agent, x, y);
  }

  private bucketAt(x: number, y: number): number {
    const row = Math.min(this.rows - 1, (y * this.rowsPerUnit) | 0);
    return row * this.columns + Math.min(this.columns - 1, (x * this.columnsPerUnit) | 0);
  }
}
