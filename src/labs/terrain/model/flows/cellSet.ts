/** Some of a grid's cells, one bit each, so that a few among millions are quick to go through. */
export class CellSet {
  size = 0;
  private readonly words: Int32Array;

  constructor(cells: number) {
    this.words = new Int32Array(Math.ceil(cells / 32));
  }

  set(cell: number, included: boolean): void {
    const bit = 1 << (cell & 31);
    if (included === ((this.words[cell >> 5] & bit) !== 0)) return;
    this.words[cell >> 5] ^= bit;
    this.size += included ? 1 : -1;
  }

  /** In reading order. A cell that `visit` adds further on is visited too. */
  forEach(visit: (cell: number) => void): void {
    const { words } = this;
    for (let word = 0; word < words.length && this.size > 0; word++) {
      for (let left = words[word]; left !== 0;) {
        const lowest = 31 - Math.clz32(left & -left);
        visit(32 * word + lowest);
        left = words[word] & (-2 << lowest);
      }
    }
  }
}
