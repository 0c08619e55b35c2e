import type { StampImage } from '../../../../kit/stamps.ts';

/** A block is at least 2 to this power pixels wide and high. */
const LEAST_SHIFT = 3;
/** A block is examined each time this many stamps have fallen in it. */
const PATIENCE = 4;
/** Stamps on one pixel, after which more would hardly widen the blot that they make. */
const DEEPEST = 8;
/** Added to a block's count once all of it is taken; and its state once those round it are too. */
const [TAKEN, BURIED] = [128, 255];
/** The share of a block that may be wrongly filled, and the most that is ever filled. */
const [UNSEEN_GAPS, WIDEST_GAPS] = [0.002, 0.125];

type Places = { readonly x: Float64Array; readonly y: Float64Array };
type Image = Pick<StampImage, 'width' | 'height' | 'projection' | 'gapsIn' | 'fillBox'>;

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
  /** By block: the stamps since it was last examined, perhaps with `TAKEN`; or `BURIED`. */
  private readonly states: Uint8Array;
  /** By pixel: the stamps whose middle is there. They bury the rim of a swarm, where blocks have gaps. */
  private readonly depths: Uint8Array;

  /** No stamp extends more than `reach` pixels from its middle. */
  constructor(image: Image, reach: number) {
    this.image = image;
    this.shift = Math.max(LEAST_SHIFT, Math.ceil(Math.log2(reach)));
    this.across = ((image.width - 1) >> this.shift) + 1;
    this.down = ((image.height - 1) >> this.shift) + 1;
    this.open = this.across * this.down;
    this.states = new Uint8Array(this.open);
    this.depths = new Uint8Array(image.width * image.height);
  }

  /** Lists those from `first` up to `end`, at these places in the world, that may yet show. Returns how many. */
  listUnburied({ x, y }: Places, first: number, end: number, list: Int32Array): number {
    const { states, depths, shift, across } = this;
    const { width, height } = this.image;
    const { scaleX, scaleY, offsetX, offsetY } = this.image.projection;
    let count = 0;
    for (let insect = first; insect < end; insect++) {
      const column = (x[insect] * scaleX + offsetX) | 0;
      const row = (y[insect] * scaleY + offsetY) | 0;
      if (column >= 0 && column < width && row >= 0 && row < height) {
        if (states[(row >> shift) * across + (column >> shift)] === BURIED) continue;
        if (depths[row * width + column] === DEEPEST) continue;
      }
      list[count++] = insect;
    }
    return count;
  }

  /**
   * Hears of a stamp, hidden or not. If no more than the share `gaps` of its block is still to be
   * taken, that may be filled with the stamp's colour.
   */
  note(column: number, row: number, color: number, gaps: number): void {
    const { states, depths, shift } = this;
    const { width, height } = this.image;
    if (column < 0 || column >= width || row < 0 || row >= height) return;
    if (depths[row * width + column] < DEEPEST) depths[row * width + column]++;
    const x = column >> shift;
    const y = row >> shift;
    const block = y * this.across + x;
    if (states[block] === BURIED || ++states[block] % TAKEN < PATIENCE) return;
    states[block] = states[block] >= TAKEN || this.fill(x, y, color, gaps) ? TAKEN : 0;
    if (states[block] !== TAKEN || !this.isSurrounded(x, y)) return;
    states[block] = BURIED;
    this.open--;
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
