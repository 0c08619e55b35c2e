import { useEffect, useState } from 'react';

/**
 * What `load` last gave or threw; at first, neither. A new `load`, or the end of the component,
 * aborts the one before. So keep it the same between renders.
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
