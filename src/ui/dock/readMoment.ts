import { InputError, quoted } from '../../core/errors.ts';
import { readNumber, withCommas } from '../../core/text/numbers.ts';

const HOURS_AND_MINUTES = /^(\d+):([0-5]\d)(?::([0-5]\d))?$/;
const WITH_UNITS =
  /^(?:([\d.,]+) *h(?:ours?|rs?)? *)?(?:([\d.,]+) *m(?:in(?:ute)?s?)? *)?(?:([\d.,]+) *s(?:ec(?:ond)?s?)?)?$/i;

function readSeconds(text: string): number {
  const match = HOURS_AND_MINUTES.exec(text) ?? WITH_UNITS.exec(text);
  if (!match) {
    throw new InputError(`expected a step, or a time such as 1 h 30 min, found ${quoted(text)}`);
  }
  const [, hours = '0', minutes = '0', seconds = '0'] = match;
  return 3600 * readNumber(hours) + 60 * readNumber(minutes) + readNumber(seconds);
}

/** Reads a step's number. If steps have a length, it also reads a time, as the nearest step. */
export function readMoment(text: string, secondsPerStep?: number): number {
  const step =
    secondsPerStep && /[:a-df-z]/i.test(text)
      ? Math.round(readSeconds(text.trim()) / secondsPerStep)
      : readNumber(text, { integer: true });
  if (Number.isSafeInteger(step) && step >= 0) return step;
  throw new InputError(`a step is a whole number from 0 to ${withCommas(Number.MAX_SAFE_INTEGER)}`);
}
