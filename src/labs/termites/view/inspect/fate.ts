import { indexOfId } from '../../model/grid/population.ts';
import type { TermiteWorld } from '../../model/world.ts';

const REMOVED = 'It was removed.';
const EATEN = 'It was eaten.';

/** How many termites have been removed by edits, rather than eaten. */
function removals({ termites, eaten }: TermiteWorld): number {
  return termites.born - termites.count - eaten;
}

export function predatorFate({ predators }: TermiteWorld, id: number): string {
  return id > predators.born ? 'It has not been added yet.' : REMOVED;
}

/** Works out why a termite is missing. The saved state has only the totals of eaten and removed. */
export class TermiteFate {
  private readonly id: number;
  /** How many removals had been made when this termite was last known not to be gone. */
  private earlier = 0;
  private known: string | undefined;

  constructor(id: number) {
    this.id = id;
  }

  /** Call this with each world shown. */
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
    // A jump along the timeline can skip both an eating and a removal, and either could be this one.
    return this.known ?? 'It was eaten or removed.';
  }
}
