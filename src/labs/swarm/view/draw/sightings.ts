import type { Viewport } from '../../../../kit/viewport.ts';
import type { SwarmWorld } from '../../model/world.ts';
import type { Layer } from './looks.ts';

type Bounds = Pick<Viewport, 'minX' | 'maxX' | 'minY' | 'maxY'>;

/** Where insects show, in drawing order. One that straddles an edge shows more than once. */
export class Sightings {
  count = 0;
  insects = new Int32Array(0);
  x = new Float64Array(0);
  y = new Float64Array(0);
  /** Layer `n` has the sightings from `starts[n]` up to `starts[n + 1]`. */
  starts = new Int32Array(0);

  /** `reach` is how far an insect's shape extends from its position. */
  gather(world: SwarmWorld, layers: readonly Layer[], view: Bounds, reach: number): void {
    const { x, y } = world;
    const { width, height } = world.params;
    const minX = Math.max(0, view.minX) - reach;
    const maxX = Math.min(width, view.maxX) + reach;
    const minY = Math.max(0, view.minY) - reach;
    const maxY = Math.min(height, view.maxY) + reach;
    if (this.starts.length <= layers.length) this.starts = new Int32Array(layers.length + 1);
    this.count = 0;
    for (let layer = 0; layer < layers.length; layer++) {
      const { first = 0, end = 0 } = layers[layer].group ?? {};
      for (let insect = first; insect < end; insect++) {
        const leftmost = x[insect] - (x[insect] - width > minX ? width : 0);
        const lowest = y[insect] - (y[insect] - height > minY ? height : 0);
        for (let atY = lowest; atY < maxY; atY += height) {
          for (let atX = leftmost; atX < maxX; atX += width) {
            if (atX > minX && atY > minY) this.add(insect, atX, atY);
          }
        }
      }
      this.starts[layer + 1] = this.count;
    }
  }

  private add(insect: number, x: number, y: number): void {
    if (this.count === this.insects.length) this.grow();
    this.insects[this.count] = insect;
    this.x[this.count] = x;
    this.y[this.count++] = y;
  }

  private grow(): void {
    const { insects, x, y } = this;
    const capacity = 2 * this.count + 1024;
    (this.insects = new Int32Array(capacity)).set(insects);
    (this.x = new Float64Array(capacity)).set(x);
    (this.y = new Float64Array(capacity)).set(y);
  }
}
