// What each part of a program does, and what it is allowed to do.
import { Mistake, type Span } from '../errors.ts';
import type { DataShape, Slot } from '../types.ts';

export type Role = 'top' | 'start' | 'setup' | 'step' | 'metric' | 'look' | 'comparator';

/** The roles that only look: what they are called, and what to do instead. */
const ONLOOKERS: Partial<Record<Role, readonly [string, string]>> = {
  start: ['A starting value', 'Do that in `setup`, or in the function given to `create`.'],
  metric: ['A metric only looks, so it', 'Do that in `step`, and keep the result in a variable.'],
  look: [
    'A colour, size, shape or link only looks, so it',
    'Do that in `step`, and keep the result in a field.',
  ],
  comparator: [
    'The function given to `sort` only looks, so it',
    'For a random order, use `shuffled(list)`.',
  ],
};

export class Uses {
  /** The lab's names, such as `robot.x`. */
  readonly hostNames = new Set<string>();
  /** The top-level variables that it reads. */
  readonly variables = new Set<Slot>();
  /** The numbers of the owners whose fields it reads. */
  readonly fieldOwners = new Set<number>();
  /** The data that it changes, other than what only it makes. */
  readonly changedData = new Set<DataShape>();
  assignsTop = false;
  stops = false;
  /** Its result follows from the variables that it reads, and it has no effect. */
  pure = true;
}

/** An entry point or a top-level statement with all that it calls, or a comparator within one. */
export class Region {
  readonly id: number;
  readonly role: Role;
  readonly uses: Uses;

  constructor(id: number, role: Role, uses = new Uses()) {
    this.id = id;
    this.role = role;
    this.uses = uses;
  }

  draws(node: Span): void {
    this.refuseToOnlookers(node, 'draw a random number');
    this.uses.pure = false;
  }

  /** `deed` completes "it cannot…". */
  changesWorld(node: Span, deed: string): void {
    this.refuseToOnlookers(node, deed);
    if (this.role === 'top')
      throw new Mistake(node, `Code outside a function cannot ${deed}. Move this into \`setup\`.`);
  }

  readsWorld(hostName?: string): void {
    this.uses.pure = false;
    if (hostName) this.uses.hostNames.add(hostName);
  }

  changesData(node: Span, shape: DataShape): void {
    if (shape.madeIn === this.id) return;
    const advice = shape.kind === 'list' ? 'Work on a copy, `[...list]`.' : undefined;
    this.refuseToOnlookers(node, 'change data that it did not make', advice);
    this.uses.pure = false;
    this.uses.changedData.add(shape);
  }

  assigns(
    node: Span,
    name: string,
    variable: { readonly top: boolean; readonly region: number },
  ): void {
    if (variable.top || variable.region !== this.id) this.refuseToOnlookers(node, `change ${name}`);
    if (!variable.top) return;
    this.uses.assignsTop = true;
    this.uses.pure = false;
  }

  private refuseToOnlookers(node: Span, deed: string, advice?: string): void {
    const onlooker = ONLOOKERS[this.role];
    if (onlooker)
      throw new Mistake(node, `${onlooker[0]} cannot ${deed}. ${advice ?? onlooker[1]}`);
  }
}
