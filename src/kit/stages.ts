import type { Stage } from 'konva/lib/Stage';
import type { LiveRun } from './labView.ts';
import type { Pen } from './viewport.ts';

/** The Konva stage of each run on show, for exports. `toCanvas` paints the world as it is now. */
export const stages = new Map<LiveRun, Stage>();

export interface BesideStage {
  readonly element: HTMLElement;
  /**
   * Paints `run`, which is the run on show or a copy of it, from the context's origin. Sizes are in
   * the canvas's pixels.
   */
  paint(context: Pen, width: number, height: number, run: LiveRun): void;
}

/** The second view of each run that has one on show, also for exports. */
export const besideStages = new Map<LiveRun, BesideStage>();
