import { clamp } from '../../core/text/numbers.ts';
import { activeSlot } from '../../store/store.ts';
import { setSpeed } from '../../store/transport.ts';

/** Steps a second, at the stops of the speed slider. */
export const SPEEDS = [1, 2, 5, 10, 20, 30, 60, 100, 200, 500, 1000, 2000, 5000, 10_000, Infinity];

export function speedStop(speed: number): number {
  return Math.max(
    0,
    SPEEDS.findLastIndex((stop) => stop <= speed),
  );
}

export function nudgeSpeed(stops: number): void {
  setSpeed(SPEEDS[clamp(speedStop(activeSlot().speed) + stops, 0, SPEEDS.length - 1)]);
}
