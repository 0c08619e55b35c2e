/** Finds the nth of the places in a row that are still taken, in logarithmic time (a Fenwick tree). */
export class Ranks {
  private readonly sums: Int32Array;

  constructor(capacity: number, isTaken: (place: number) => boolean) {
    const sums = new Int32Array(capacity + 1);
    for (let node = 1; node <= capacity; node++) {
      if (isTaken(node - 1)) sums[node]++;
      const parent = node + (node & -node);
      if (parent <= capacity) sums[parent] += sums[node];
    }
    this.sums = sums;
  }

  change(place: number, by: number): void {
    const { sums } = this;
    for (let node = place + 1; node < sums.length; node += node & -node) sums[node] += by;
  }

  nth(rank: number): number {
    const { sums } = this;
    let place = 0;
    for (let left = rank, jump = 1 << (31 - Math.clz32(sums.length)); jump > 0; jump >>= 1) {
      if (place + jump >= sums.length || sums[place + jump] > left) continue;
      place += jump;
      left -= sums[place];
    }
    return place;
  }
}
