import { cellOf, indexOfId, type Kind, type Population } from '../../model/grid/population.ts';
import type { TermiteWorld } from '../../model/world.ts';

/** Only this many are watched: in a larger crowd headings cannot be seen, and would slow the run. */
const MAX_WATCHED = 5000;

interface Sighting {
  readonly tick: number;
  readonly population: Pick<Population, 'count' | 'ids' | 'bodies'>;
}

export type Headings = Readonly<Record<Kind, HeadingLog>>;

/** Which way agents face. The model has no headings, so they are worked out from the last move. */
export class HeadingLog {
  private readonly kind: Kind;
  private latest: Sighting | undefined;
  private before: Sighting | undefined;

  constructor(kind: Kind) {
    this.kind = kind;
  }

  see(world: TermiteWorld): void {
    const { bodies, ids } = world[this.kind];
    const count = Math.min(world[this.kind].count, MAX_WATCHED);
    if (this.latest?.tick !== world.tick) this.before = this.latest;
    const population = { count, bodies: bodies.slice(0, count), ids: ids.slice(0, count) };
    this.latest = { tick: world.tick, population };
  }

  /** In quarter turns from +x toward +y. An agent whose move was not seen gets one from its id. */
  of(world: TermiteWorld, index: number): number {
    const { bodies, ids } = world[this.kind];
    const before = this.before?.tick === world.tick - 1 ? this.before.population : undefined;
    const was = before && indexOfId(before, ids[index]);
    if (!before || was === undefined) return ids[index] % 4;
    const move = cellOf(bodies[index]) - cellOf(before.bodies[was]);
    return (Math.abs(move) === 1 ? 0 : 1) + (move < 0 ? 2 : 0);
  }
}
