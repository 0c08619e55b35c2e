// What a rule may read and do. Nothing here can make or destroy a chip, or reach another termite.
import type { Choice } from '../../../core/params/fields.ts';
import type { Stream } from '../../../core/maths/random.ts';
import { snuggestGap } from './grid/gaps.ts';
import { addChips, chipsOn, type Ground, moveOf, randomNeighbour, WALLED } from './grid/ground.ts';
import { bodyAt, cellOf, loadOf, type Population } from './grid/population.ts';

export interface TermiteRule extends Omit<Choice, 'value'> {
  /** The value of the `rule` parameter that chooses this rule. */
  readonly name: string;
  /** Whether a patch can hold more than one chip. If not, a pile is a group of chips that touch. */
  readonly chipsStack: boolean;
  /**
   * Only for speed: a promise that `step` moves first, does no more on reaching an empty patch and,
   * if chips stack, never uses `dropBeside`. Such moves are then made without calling `step`.
   */
  readonly idleOnBareGround?: boolean;
  /** Called for each termite on every step, oldest first. */
  step(termite: Termite): void;
}

/** The termite whose turn it is. Each action returns false, and does nothing, if it cannot be done. */
export interface Termite {
  readonly carrying: boolean;
  /** The patch under the termite. */
  readonly cell: { readonly chips: number };
  /** Walks to one of the four neighbouring patches, at random. A second move in a step is an error. */
  move(): boolean;
  /** Picks up a chip from this patch. A termite can carry only one. */
  take(): boolean;
  /** Puts the carried chip on this patch, which must be empty unless chips stack. */
  drop(): boolean;
  /** Puts the carried chip on the empty patch, of the eight around, that touches the most chips. */
  dropBeside(): boolean;
}

const MOVED = -1;

/** One object stands for each termite in turn, so that a step makes no garbage. */
export class TermiteHandle implements Termite {
  private readonly ground: Ground;
  private readonly stream: Stream;
  /** The termite's cell and load, which the step stores when the turn is over. */
  body = 0;
  /** Where `move` will go, from 0 to 3, or `MOVED`. */
  private direction = MOVED;

  constructor(ground: Ground, { stream }: Population) {
    this.ground = ground;
    this.stream = stream;
  }

  startTurn(body: number, direction: number): void {
    this.body = body;
    this.direction = direction;
  }

  get carrying(): boolean {
    return loadOf(this.body) === 1;
  }

  get cell(): Termite['cell'] {
    return { chips: chipsOn(this.ground, cellOf(this.body)) };
  }

  move(): boolean {
    const { ground, body, direction } = this;
    if (direction === MOVED) throw new Error('a termite can move only once a step');
    this.direction = MOVED;
    const cell = (cellOf(body) + moveOf(direction, ground.stride)) | 0;
    if (ground.marks[cell] === WALLED) return this.turnFromWall();
    this.body = bodyAt(cell, loadOf(body));
    return true;
  }

  private turnFromWall(): boolean {
    const { ground, body } = this;
    if (!ground.hasRoomToMove) return false;
    this.body = bodyAt(randomNeighbour(ground, cellOf(body), this.stream), loadOf(body));
    return true;
  }

  take(): boolean {
    const cell = cellOf(this.body);
    if (this.carrying || this.ground.chips[cell] === 0) return false;
    addChips(this.ground, cell, -1);
    this.body = bodyAt(cell, 1);
    return true;
  }

  drop(): boolean {
    const cell = cellOf(this.body);
    const hasRoom = this.ground.chipsStack || this.ground.chips[cell] === 0;
    return this.carrying && hasRoom && this.dropOn(cell);
  }

  dropBeside(): boolean {
    const gap = this.carrying ? snuggestGap(this.ground, cellOf(this.body), this.stream) : -1;
    return gap >= 0 && this.dropOn(gap);
  }

  private dropOn(cell: number): true {
    addChips(this.ground, cell, 1);
    this.body = bodyAt(cellOf(this.body), 0);
    return true;
  }
}
