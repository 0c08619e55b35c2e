import { shownRun } from '../../../../kit/panes.ts';
import { activeSlot } from '../../../../store/store.ts';
import { goOn, halt, hasFuture, retry, useAttempt, watch } from './attempt.ts';

export type Phase = 'countdown' | 'steering' | 'watching' | 'paused' | 'rewound' | 'over';

export function phaseNow(): Phase {
  const slot = activeSlot();
  const { count, steering } = useAttempt.getState();
  if (count > 0) return 'countdown';
  if (shownRun(slot).outcome) return 'over';
  if (slot.playing) return steering ? 'steering' : 'watching';
  return hasFuture(slot) ? 'rewound' : 'paused';
}

/** A paused replay goes on as a replay, so that Space never records over a game by accident. */
const NEXT: Readonly<Record<Phase, () => void>> = {
  countdown: halt,
  steering: halt,
  watching: halt,
  paused: goOn,
  rewound: watch,
  over: () => retry(),
};

/** What Space and a gamepad's A do. */
export function doNext(): void {
  NEXT[phaseNow()]();
}
