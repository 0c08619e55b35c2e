import { indexOfId } from '../../model/grid/population.ts';
import type { TermiteWorld } from '../../model/world.ts';

const REMOVED = 'It was removed.';
const EATEN = 'It was eaten.';

/** Termites that edits have taken out of the world. */
function removals({ termites, eaten }: TermiteWorld): number {
  return termites.born - termites.count - eaten;
}

export function predatorFate({ predators }: TermiteWorld, id: number): string {
  return id > predators.born ? 'It has not been added yet.' : REMOVED;
}

/** Works out why one termite is not in a world. The saved state only counts those that went. */
export class TermiteFate {
  private readonly id: number;
  /** The removals that were made before it went. */
  private earlier = 0;
  private known: string | undefined;

  constructor(id: number) {
    this.id = id;
  }

  /** Takes note of a world that it has not left. */
  see(world: TermiteWorld): void {
    const { termites } = world;
    if (this.id <= termites.born && indexOfId(termites, this.id) === undefined) return;
    this.earlier = removals(world);
    this.known = undefined;
  }

  in(world: TermiteWorld): string {
    if (this.id > world.termites.born) return 'It has not hatched or been added yet.';
    if (world.eaten === 0 || world.lastRemoved.includes(this.id)) this.known = REMOVED;
    else if (removals(world) - world.lastRemoved.length <= this.earlier) this.known = EATEN;
    // A jump along the timeline can pass over both a meal and a removal.
    return this.known ?? 'It was eaten or removed.';
  }
}
