import type { StampImage } from '../../../../kit/stamps.ts';

/** A block is at least 2 to this power pixels wide and high. */
const LEAST_SHIFT = 3;
/** A block is examined each time this many stamps have fallen in it. */
const PATIENCE = 6;
/** All of the block is taken; and all of the blocks round it are too. */
const [TAKEN, BURIED] = [254, 255];
/** The share of a block that may be wrongly filled, and the most that is ever filled. */
const [UNSEEN_GAPS, WIDEST_GAPS] = [0.002, 0.125];

type Image = Pick<StampImage, 'width' | 'height' | 'gapsIn' | 'fillBox'>;

/**
 * The blocks of an image in which no further stamp could show. Nearly all of a dense swarm lies in
 * them, and is passed over with one look at a small table.
 */
export class BuriedBlocks {
  /** How many blocks are not yet buried. */
  open: number;
  private readonly image: Image;
  private readonly shift: number;
  private readonly across: number;
  private readonly down: number;
  /** By block: `TAKEN`, `BURIED`, or the stamps since it was last examined. */
  private readonly states: Uint8Array;

  /** No stamp extends more than `reach` pixels from its middle. */
  constructor(image: Image, reach: number) {
    this.image = image;
    this.shift = Math.max(LEAST_SHIFT, Math.ceil(Math.log2(reach)));
    this.across = ((image.width - 1) >> this.shift) + 1;
    this.down = ((image.height - 1) >> this.shift) + 1;
    this.open = this.across * this.down;
    this.states = new Uint8Array(this.open);
  }

  has(column: number, row: number): boolean {
    const block = this.blockAt(column, row);
    return block >= 0 && this.states[block] === BURIED;
  }

  /**
   * Hears of a stamp, hidden or not. If no more than the share `gaps` of its block is still to be
   * taken, that may be filled with the stamp's colour.
   */
  note(column: number, row: number, color: number, gaps: number): void {
    const { states, shift } = this;
    const block = this.blockAt(column, row);
    if (block < 0) return;
    const x = column >> shift;
    const y = row >> shift;
    if (states[block] < TAKEN && ++states[block] === PATIENCE) {
      states[block] = this.fill(x, y, color, gaps) ? TAKEN : 0;
    }
    if (states[block] !== TAKEN || !this.isSurrounded(x, y)) return;
    states[block] = BURIED;
    this.open--;
  }

  /** −1 outside the image. */
  private blockAt(column: number, row: number): number {
    const x = column >> this.shift;
    const y = row >> this.shift;
    return x >= 0 && x < this.across && y >= 0 && y < this.down ? y * this.across + x : -1;
  }

  private fill(x: number, y: number, color: number, gaps: number): boolean {
    const { image, shift } = this;
    const [left, top] = [x << shift, y << shift];
    const right = Math.min(image.width, (x + 1) << shift);
    const bottom = Math.min(image.height, (y + 1) << shift);
    if (image.gapsIn(left, top, right, bottom) > gaps) return false;
    image.fillBox(left, top, right, bottom, color);
    return true;
  }

  /** A stamp may reach across an edge, and across a last block that is cut short. */
  private isSurrounded(x: number, y: number): boolean {
    const { states, across, down } = this;
    for (let row = y === 0 ? -2 : y - 1; row <= (y === down - 2 ? down : y + 1); row++) {
      for (let at = x === 0 ? -2 : x - 1; at <= (x === across - 2 ? across : x + 1); at++) {
        if (states[((row + 2 * down) % down) * across + ((at + 2 * across) % across)] < TAKEN)
          return false;
      }
    }
    return true;
  }
}

/**
 * The gaps that the rest of a crowd is sure to cover, once the share `done` of it is stamped. Each
 * further such share leaves the same fraction of what was still uncovered.
 */
export function gapsSureToClose(done: number): number {
  return Math.min(WIDEST_GAPS, UNSEEN_GAPS ** done);
}
