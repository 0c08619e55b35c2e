import { cellOf, indexOfId, type Population } from '../../model/grid/population.ts';
import type { TermiteWorld } from '../../model/world.ts';

/** In a larger crowd nobody sees which way one faces, and noting it would slow the run. */
const MAX_WATCHED = 5000;

interface Sighting {
  readonly tick: number;
  readonly population: Pick<Population, 'count' | 'ids' | 'bodies'>;
}

/** Which way agents face. The model has no such thing, so it is worked out from their last move. */
export class Headings {
  readonly kind: 'termites' | 'predators';
  private latest: Sighting | undefined;
  private before: Sighting | undefined;

  constructor(kind: 'termites' | 'predators') {
    this.kind = kind;
  }

  see(world: TermiteWorld): void {
    const { bodies, ids } = world[this.kind];
    const count = Math.min(world[this.kind].count, MAX_WATCHED);
    if (this.latest?.tick !== world.tick) this.before = this.latest;
    const population = { count, bodies: bodies.slice(0, count), ids: ids.slice(0, count) };
    this.latest = { tick: world.tick, population };
  }

  /** In quarter turns from +x toward +y. One that has not been seen to move faces any way. */
  of(world: TermiteWorld, index: number): number {
    const { bodies, ids } = world[this.kind];
    const before = this.before?.tick === world.tick - 1 ? this.before.population : undefined;
    const was = before && indexOfId(before, ids[index]);
    if (!before || was === undefined) return ids[index] % 4;
    const move = cellOf(bodies[index]) - cellOf(before.bodies[was]);
    return (Math.abs(move) === 1 ? 0 : 1) + (move < 0 ? 2 : 0);
  }
}
