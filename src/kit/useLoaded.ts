import { useEffect, useState } from 'react';

/**
 * The value or the error of the last `load` to finish: at first, neither. A new `load` aborts the
 * old one, and so does unmounting, so keep it the same between renders.
 */
export function useLoaded<Value>(load: (signal: AbortSignal) => Promise<Value>): {
  value?: Value;
  error?: unknown;
} {
  const [outcome, setOutcome] = useState({});
  useEffect(() => {
    const outdated = new AbortController();
    load(outdated.signal).then(
      (value) => outdated.signal.aborted || setOutcome({ value }),
      (error: unknown) => outdated.signal.aborted || setOutcome({ error }),
    );
    return () => outdated.abort();
  }, [load]);
  return outcome;
}
