import type { Stage } from 'konva/lib/Stage';
import type { LiveRun } from './labView.ts';

/** The Konva stage of each run on show, for exports. `toCanvas` paints the world as it is now. */
export const stages = new Map<LiveRun, Stage>();
