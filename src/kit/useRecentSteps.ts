import { useLayoutEffect, useMemo, useRef } from 'react';
import type { World } from '../core/lab.ts';
import { onFrame, repaint } from '../store/frames.ts';
import type { LiveRun } from './labView.ts';
import { RecentSteps, type Recorder } from './recent.ts';

/** Milliseconds for which a run must stand still before its last steps are replayed. */
const REST = 120;
/** The most milliseconds to spend on replaying those steps. */
const PATIENCE = 10_000;

/**
 * The log of a run's last steps, even after a jump. Read `log` afresh for each
 * frame, and keep `recorder` the same between renders.
 */
export function useRecentSteps<W extends World, Log>(
  run: LiveRun<W>,
  recorder: Recorder<W, Log>,
): { readonly log: Log } {
  const recent = useMemo(() => new RecentSteps(run, recorder), [run, recorder]);
  const previous = useRef(recent);

  useLayoutEffect(() => {
    // So that trails do not start again when only their colour changes.
    if (previous.current.steps === recent.steps) recent.log = previous.current.log;
    previous.current = recent;
    recent.see(run.world);
    run.watchers.add(recent);

    const stop = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    let revision: number | undefined;
    function awaitRest(): void {
      if (revision === run.revision) return;
      revision = run.revision;
      clearTimeout(timer);
      if (recent.whole) return;
      timer = setTimeout(() => void recent.catchUp(stop.signal, PATIENCE).then(repaint), REST);
    }
    awaitRest();
    const unsubscribe = onFrame(awaitRest);
    return () => {
      unsubscribe();
      stop.abort();
      clearTimeout(timer);
      run.watchers.delete(recent);
    };
  }, [run, recent]);
  return recent;
}
