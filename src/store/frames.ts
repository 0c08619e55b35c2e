import { create } from 'zustand';

interface Frames {
  /** Rises on each animation frame in which anything may have changed. */
  readonly frame: number;
  /** Rises a few times a second while a lab runs, and whenever a paused lab changes. */
  readonly readout: number;
  /** Steps a second actually reached. */
  readonly rate: number;
  /** Rises when the panes must be painted again although their worlds have not changed. */
  readonly repaints: number;
}

/** Kept apart from the main store, so that a frame does not run every control's selector. */
export const useFrames = create<Frames>(() => ({ frame: 0, readout: 0, rate: 0, repaints: 0 }));

/** Calls `draw` inside each animation frame, after the step. Returns the function that stops it. */
export function onFrame(draw: () => void): () => void {
  return useFrames.subscribe((now, before) => {
    if (now.frame !== before.frame) draw();
  });
}

export function repaint(): void {
  useFrames.setState(({ frame, repaints }) => ({ frame: frame + 1, repaints: repaints + 1 }));
}

/** Renders the component again whenever the numbers that it reads from a world should refresh. */
export function useReadout(): number {
  return useFrames(({ readout }) => readout);
}
