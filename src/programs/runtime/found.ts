import { type Finds, Refusal } from '../host.ts';
import { MEMORY } from '../limits.ts';

/** Up to this many, sorting by insertion is quicker than the engine's sort. */
const FEW = 48;

/** The results of the searches that are being looped over, one above another, so none allocates. */
export class Found implements Finds {
  handles = new Int32Array(16);
  top = 0;

  add(handle: number): void {
    if (this.top === this.handles.length) this.enlarge();
    this.handles[this.top++] = handle;
  }

  sortFrom(start: number): void {
    const { handles, top } = this;
    if (top - start > FEW) {
      handles.subarray(start, top).sort();
      return;
    }
    for (let next = start + 1; next < top; next++) {
      const handle = handles[next];
      let at = next;
      for (; at > start && handles[at - 1] > handle; at--) handles[at] = handles[at - 1];
      handles[at] = handle;
    }
  }

  private enlarge(): void {
    if (this.top > MEMORY.step) {
      throw new Refusal('The searches that are inside one another here have found too much.');
    }
    const larger = new Int32Array(2 * this.top);
    larger.set(this.handles);
    this.handles = larger;
  }
}
