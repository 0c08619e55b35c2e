import { withCommas } from '../../core/text/numbers.ts';
import { timeText } from '../../core/text/time.ts';
import type { LabSlot } from '../../store/store.ts';

/** Undefined unless a step has a length, and the same one in every pane. */
export function secondsPerStep({ session: { lab }, params }: LabSlot): number | undefined {
  const lengths = new Set(params.map((each) => lab.secondsPerStep?.(each)));
  return lengths.size === 1 ? [...lengths][0] : undefined;
}

/** "step 120", or with a clock "1 h, step 120". */
export function momentText(slot: LabSlot, tick: number): string {
  const seconds = secondsPerStep(slot);
  return `${seconds ? `${timeText(tick * seconds)}, ` : ''}step ${withCommas(tick)}`;
}
