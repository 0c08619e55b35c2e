import './places.css';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { InputError, isMissingPart, messageOf } from '../../core/errors.ts';
import type { Survey } from '../../places/heights.ts';
import { USUAL_TILES } from '../../places/service.ts';
import type { Site } from '../../places/site.ts';
import { usePreferences } from '../../store/preferences.ts';
import { Alert } from '../Alert.tsx';
import { fetchSurvey } from './fetchSurvey.ts';

type Task = (survey: (site: Site) => Promise<Survey>, signal: AbortSignal) => Promise<void>;

export interface TileJob {
  readonly busy: boolean;
  readonly failed: boolean;
  /** The progress, or what went wrong. */
  readonly status: ReactNode;
  /**
   * Aborts any earlier task. Unmounting the component aborts this one. A `fresh` task skips the
   * browser's cache, and so does every task after a failure.
   */
  start(this: void, task: Task, fresh?: boolean): void;
  cancel(this: void): void;
}

/** A message as a sentence. One that starts with a host keeps its small letter. */
export function sentence(message: string): string {
  return message
    .replace(/^[a-z](?=[a-z]* )/, (first) => first.toUpperCase())
    .replace(/[^.?]$/, '$&.');
}

/** Work that fetches tiles, one task at a time. */
export function useTiles(): TileJob {
  const [state, setState] = useState<{ share?: number; problem?: string }>({});
  const current = useRef<AbortController>(undefined);
  const hasFailed = useRef(false);
  useEffect(() => () => current.current?.abort(), []);

  function cancel(): void {
    current.current?.abort();
    setState({});
  }

  async function run(task: Task, fresh: boolean): Promise<void> {
    cancel();
    const { signal } = (current.current = new AbortController());
    const show = (next: typeof state): void => {
      if (!signal.aborted) setState(next);
    };
    const tiles = usePreferences.getState().tiles.trim() || USUAL_TILES;
    const server = { tiles, signal, fresh: fresh || hasFailed.current };
    show({ share: 0 });
    try {
      await task(
        (site) => fetchSurvey(site, server, (done, count) => show({ share: done / count })),
        signal,
      );
      show({});
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof InputError || isMissingPart(error))) console.error(error);
      hasFailed.current = true;
      show({ problem: sentence(messageOf(error)) });
    }
    // Ignores any report of progress that arrives after the worker's result.
    if (current.current.signal === signal) current.current.abort();
  }

  const { share, problem } = state;
  const status =
    share === undefined ? (
      <Alert>{problem}</Alert>
    ) : (
      <progress
        className="job-progress"
        aria-label="Fetching the heights"
        value={share || undefined}
      />
    );
  return {
    busy: share !== undefined,
    failed: problem !== undefined,
    status,
    start: (task, fresh = false) => void run(task, fresh),
    cancel,
  };
}
