/** More trails than this hide the world that they are drawn on. */
export const MAX_TRAILS = 200;

/** Notes where one agent is. `id` stays the same for it from step to step. */
export type Visit = (id: number, x: number, y: number, color?: string) => void;

interface Track {
  color: string;
  lastSeen: number;
  /** A ring buffer indexed by tick, with three numbers a step: the tick, x and y. */
  readonly ring: Float64Array;
}

/** The recent positions of some agents. A rewind keeps the earlier part of each trail. */
export class TrailLog {
  readonly steps: number;
  private readonly tracks = new Map<number, Track>();
  private tick = 0;

  constructor(steps: number) {
    this.steps = steps;
  }

  /** Records one step: `walk` calls its argument for each agent. */
  record(tick: number, walk: (visit: Visit) => void): void {
    const forget = this.tracks.size >= MAX_TRAILS;
    this.tick = tick;
    walk(this.visit);
    if (!forget) return;
    for (const [id, track] of this.tracks) if (track.lastSeen !== tick) this.tracks.delete(id);
  }

  private readonly visit: Visit = (id, x, y, color = '') => {
    let track = this.tracks.get(id);
    if (!track) {
      if (this.tracks.size >= MAX_TRAILS) return;
      track = { color, lastSeen: 0, ring: new Float64Array(this.steps * 3).fill(NaN) };
      this.tracks.set(id, track);
    }
    const at = (this.tick % this.steps) * 3;
    track.ring[at] = track.lastSeen = this.tick;
    track.ring[at + 1] = x;
    track.ring[at + 2] = y;
    track.color = color;
  };

  /**
   * Traces each trail between two ages, in steps, and calls `finish` after it. A move longer than
   * `longest` in x or y is not drawn, since the agent has wrapped round an edge.
   */
  trace(
    path: Pick<CanvasPath, 'moveTo' | 'lineTo'>,
    ages: { readonly youngest: number; readonly oldest: number },
    longest: { readonly x: number; readonly y: number },
    finish: (color: string, id: number) => void,
  ): void {
    for (const [id, { ring, color, lastSeen }] of this.tracks) {
      if (lastSeen !== this.tick) continue;
      let [lastX, lastY] = [NaN, NaN];
      const last = this.tick - ages.youngest;
      for (let tick = Math.max(0, this.tick - ages.oldest); tick <= last; tick++) {
        const at = (tick % this.steps) * 3;
        const x = ring[at] === tick ? ring[at + 1] : NaN;
        const y = ring[at + 2];
        if (Math.abs(x - lastX) <= longest.x && Math.abs(y - lastY) <= longest.y) path.lineTo(x, y);
        else if (!Number.isNaN(x)) path.moveTo(x, y);
        lastX = x;
        lastY = y;
      }
      finish(color, id);
    }
  }
}
