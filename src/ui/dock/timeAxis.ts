import { timeText } from '../../core/text/time.ts';

const DAY = 86_400;
/** Seconds between an axis's labels, up to a day. */
const SPACINGS = [1, 2, 5, 10, 15, 30]
  .flatMap((count) => [count, 60 * count])
  .concat([1, 2, 3, 6, 12, 24].map((hours) => 3600 * hours))
  .toSorted((a, b) => a - b);

export interface TimeAxis {
  /** The steps, not always whole, at which about `most` round times fall between 0 and `end`. */
  ticks(end: number, most: number): number[];
  label(this: void, tick: number): string;
}

export function timeAxis(secondsPerStep: number): TimeAxis {
  return {
    ticks(end, most) {
      const span = end * secondsPerStep;
      // Past an hour, labels no longer show seconds.
      const least = Math.max(span / most, span > 3600 ? 60 : 0);
      const spacing =
        SPACINGS.find((each) => each >= least) ?? DAY * 2 ** Math.ceil(Math.log2(least / DAY));
      return Array.from(
        { length: Math.floor(span / spacing) + 1 },
        (_, at) => (at * spacing) / secondsPerStep,
      );
    },
    label: (tick) => (tick === 0 ? '0' : timeText(tick * secondsPerStep)),
  };
}
