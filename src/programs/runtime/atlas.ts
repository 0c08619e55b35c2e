// Copies of the positions of agents that are searched for, each x beside its y. A cache for `Nearby`.
//
// All kinds of all instances share the array. V8 takes it for a constant until it is first replaced,
// and the search is then about twice as fast as over a kind's own arrays.

export class Atlas {
  /** Only the part that is written to takes real memory. */
  places = new Float64Array(1 << 21);
  /** Goes up whenever all room is taken back. */
  era = 0;
  private used = 0;

  /**
   * Returns where the room for so many agents starts. There is always enough for `allAgents`, those of
   * all kinds of the instance, so that they do not push one another out.
   */
  claim(agents: number, allAgents: number): number {
    if (this.used + 2 * agents > this.places.length) {
      if (4 * allAgents > this.places.length) this.places = new Float64Array(4 * allAgents);
      this.era++;
      this.used = 0;
    }
    this.used += 2 * agents;
    return this.used - 2 * agents;
  }
}

export const atlas = new Atlas();
