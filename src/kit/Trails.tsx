import { type ReactNode, useMemo } from 'react';
import type { World } from '../core/lab.ts';
import type { LiveRun } from './labView.ts';
import { Painting } from './layers.tsx';
import type { Recorder } from './recent.ts';
import { TrailLog, type Visit } from './trailLog.ts';
import { useRecentSteps } from './useRecentSteps.ts';
import type { Paint } from './viewport.ts';

/** A trail fades in this many bands, since a stroke has only one opacity. */
const BANDS = 4;

interface TrailsProps<W extends World> {
  readonly run: LiveRun<W>;
  /** A trail's length, in steps. */
  readonly steps: number;
  /** Visits the agents that leave trails, up to `MAX_TRAILS`. Keep it the same between renders. */
  readonly walk: (world: W, visit: Visit) => void;
  /** Gives colours when a frame is drawn, where they would take too long to find at every step. */
  readonly colorOf?: (id: number) => string;
  /** The longest move to draw. Where edges wrap, give less than half the world's size. */
  readonly longest?: (world: W) => { readonly x: number; readonly y: number };
  /** In CSS pixels. Strokes of up to 1 are several times quicker without a GPU. */
  readonly width?: number;
}

/** Fading trails that pass through every step, at any speed. It goes inside a `WorldLayer`. */
export function Trails<W extends World>(props: TrailsProps<W>): ReactNode {
  const { run, steps, walk, colorOf, longest, width = 1 } = props;
  const recorder = useMemo(
    (): Recorder<W, TrailLog> => ({
      steps,
      newLog: () => new TrailLog(steps + 1),
      record: (log, world) => log.record(world.tick, (visit) => walk(world, visit)),
    }),
    [steps, walk],
  );
  const recent = useRecentSteps(run, recorder);

  const paint: Paint = (context, { scale }) => {
    const limit = longest?.(run.world) ?? { x: Infinity, y: Infinity };
    context.lineWidth = width / scale;
    context.lineJoin = 'bevel';
    context.beginPath();
    for (let band = BANDS - 1; band >= 0; band--) {
      const [youngest, oldest] = [band, band + 1].map((edge) => Math.round((steps * edge) / BANDS));
      context.globalAlpha = 0.9 * (1 - band / BANDS);
      recent.log.trace(context, { youngest, oldest }, limit, (color, id) => {
        context.strokeStyle = colorOf?.(id) ?? color;
        context.stroke();
        context.beginPath();
      });
    }
  };
  return <Painting paint={paint} />;
}
