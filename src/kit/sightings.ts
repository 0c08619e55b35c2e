import type { Viewport } from './viewport.ts';

type Bounds = Pick<Viewport, 'minX' | 'maxX' | 'minY' | 'maxY'>;

/**
 * Where agents show, in drawing order. One that straddles a wrapping edge shows more than once.
 * A frame is `begin`, and then for each layer any number of `see` and one `endLayer`.
 */
export class Sightings {
  count = 0;
  agents = new Int32Array(0);
  x = new Float64Array(0);
  y = new Float64Array(0);
  /** Layer `n` has the sightings from `starts[n]` up to `starts[n + 1]`. */
  starts = [0];
  private minX = 0;
  private maxX = 0;
  private minY = 0;
  private maxY = 0;
  /** How far apart an agent's images are: the world's size, or Infinity if it does not wrap. */
  private periodX = Infinity;
  private periodY = Infinity;

  begin(view: Bounds, { width, height }: { width: number; height: number }, wraps: boolean): void {
    this.minX = Math.max(0, view.minX);
    this.maxX = Math.min(width, view.maxX);
    this.minY = Math.max(0, view.minY);
    this.maxY = Math.min(height, view.maxY);
    this.periodX = wraps ? width : Infinity;
    this.periodY = wraps ? height : Infinity;
    this.clear();
  }

  /** Forgets the sightings, and keeps the view. */
  clear(): void {
    this.count = 0;
    this.starts = [0];
  }

  /** `reach` is how far the agent's shape extends from its position. */
  see(agent: number, x: number, y: number, reach: number): void {
    const { periodX, periodY } = this;
    const minX = this.minX - reach;
    const maxX = this.maxX + reach;
    const minY = this.minY - reach;
    const maxY = this.maxY + reach;
    const leftmost = x - periodX > minX ? x - periodX : x;
    for (let atY = y - periodY > minY ? y - periodY : y; atY < maxY; atY += periodY) {
      for (let atX = leftmost; atX < maxX; atX += periodX) {
        if (atX > minX && atY > minY) this.add(agent, atX, atY);
      }
    }
  }

  endLayer(): void {
    this.starts.push(this.count);
  }

  private add(agent: number, x: number, y: number): void {
    if (this.count === this.agents.length) this.grow();
    this.agents[this.count] = agent;
    this.x[this.count] = x;
    this.y[this.count++] = y;
  }

  private grow(): void {
    const { agents, x, y } = this;
    const capacity = 2 * this.count + 1024;
    (this.agents = new Int32Array(capacity)).set(agents);
    (this.x = new Float64Array(capacity)).set(x);
    (this.y = new Float64Array(capacity)).set(y);
  }
}
