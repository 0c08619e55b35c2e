// A world as a program's loop sees it, with whose turn it is.
import { randomBits } from '../../../../core/maths/random.ts';
import { type Ground, HUNTED, WALLED } from '../grid/ground.ts';
import { cellOf } from '../grid/population.ts';
import { BATCH } from '../step.ts';
import type { TermiteWorld } from '../world.ts';

export const NOBODY = -1;
export const NO_COLOR = -1;

/** A direction takes two random bits, so one draw serves this many termites. */
const TERMITES_PER_DRAW = 16;

/** For each way that walls can lie round a cell, what to add to reach its neighbours, in reading order. */
function neighborTables({ stride }: Ground, corners: boolean): Int32Array[] {
  return Array.from({ length: 16 }, (_, walls) => {
    const downs = [-1, 0, 1].filter((down) => !(walls & (down < 0 ? 1 : down * 2)));
    const acrosses = [-1, 0, 1].filter((across) => !(walls & (across < 0 ? 4 : across * 8)));
    const isNeighbor = (down: number, across: number): boolean =>
      corners ? down !== 0 || across !== 0 : (down === 0) !== (across === 0);
    return Int32Array.from(
      downs.flatMap((down) =>
        acrosses
          .filter((across) => isNeighbor(down, across))
          .map((across) => down * stride + across),
      ),
    );
  });
}

export class Colony {
  readonly world: TermiteWorld;
  readonly ground: Ground;
  readonly squares: readonly Int32Array[];
  readonly crosses: readonly Int32Array[];
  /** The world's own array, which is replaced when the population grows. */
  bodies: Int32Array;
  /** By termite: 0xRRGGBB, or `NO_COLOR`. It may be longer than the population. */
  colors: Int32Array = new Int32Array(0);
  /** The termite that may act. */
  turn = NOBODY;
  hasMoved = false;
  isHunted = false;
  /** The termites that predators will eat at the end of this step. */
  caught: number[] = [];
  private readonly directions = new Int32Array(BATCH / TERMITES_PER_DRAW);

  constructor(world: TermiteWorld) {
    this.world = world;
    this.ground = world.ground;
    this.bodies = world.termites.bodies;
    this.squares = neighborTables(world.ground, true);
    this.crosses = neighborTables(world.ground, false);
  }

  /** Which of the tables serves a cell. */
  wallsRound(cell: number): number {
    const { marks, stride } = this.ground;
    const above = marks[cell - stride] & WALLED;
    const below = marks[cell + stride] & WALLED;
    const left = marks[cell - 1] & WALLED;
    const right = marks[cell + 1] & WALLED;
    return (above >> 2) | (below >> 1) | left | (right << 1);
  }

  beginTurn(termite: number): void {
    this.turn = termite;
    this.hasMoved = false;
    if ((termite & (BATCH - 1)) === 0) this.drawDirections(termite);
  }

  endTurn(termite: number): void {
    if (!this.isHunted) return;
    const cell = cellOf(this.bodies[termite]);
    if ((this.ground.marks[cell] & HUNTED) !== 0 && this.world.hunters[cell]-- > 0) {
      this.caught.push(termite);
    }
  }

  /** The way that a termite's random move goes in this step, in its lowest two bits. */
  directionOf(termite: number): number {
    return this.directions[(termite & (BATCH - 1)) >> 4] >> ((termite & 15) << 1);
  }

  /** The same draws as for a built-in rule, so that a copy of one gives the very same run. */
  private drawDirections(first: number): void {
    const { count, stream } = this.world.termites;
    if (!this.ground.hasRoomToMove) return;
    const draws = Math.ceil(Math.min(BATCH, count - first) / TERMITES_PER_DRAW);
    for (let at = 0; at < draws; at++) this.directions[at] = randomBits(stream);
  }
}
