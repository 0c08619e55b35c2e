import { withCommas } from './numbers.ts';

export const MINUTE = 60;
export const HOUR = 3600;

/** A time in its two largest units, as a clock shows it: `45 s`, `12 min 30 s`, `2 h 05 min`. */
export function clockText(seconds: number): string {
  // Steps of 0.1 s add up to a hair under a whole number.
  const whole = Math.floor(seconds + 1e-6);
  if (whole < MINUTE) return `${Math.floor(10 * seconds + 1e-6) / 10} s`;
  const padded = (count: number): string => String(Math.floor(count)).padStart(2, '0');
  return whole < HOUR
    ? `${Math.floor(whole / MINUTE)} min ${padded(whole % MINUTE)} s`
    : `${withCommas(Math.floor(whole / HOUR))} h ${padded((whole % HOUR) / MINUTE)} min`;
}

/** As `clockText`, without a second unit that is zero: `2 h`. */
export function timeText(seconds: number): string {
  return clockText(seconds).replace(/ 00 \w+$/, '');
}
