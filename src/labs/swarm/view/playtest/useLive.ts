import { useSyncExternalStore } from 'react';
import { onFrame } from '../../../../store/frames.ts';
import { useAttempt } from './attempt.ts';

function subscribe(onChange: () => void): () => void {
  const stops = [onFrame(onChange), useAttempt.subscribe(onChange)];
  return () => stops.forEach((stop) => stop());
}

/** Reads a value in each frame, and renders the component only when it has changed. */
export function useLive<Value extends string | number | boolean | undefined>(
  read: () => Value,
): Value {
  return useSyncExternalStore(subscribe, read);
}
