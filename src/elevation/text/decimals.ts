import { strFromU8 } from 'fflate';
import { InputError } from '../../core/errors.ts';
import { parseDecimal } from '../../core/numbers.ts';

const [PLUS, COMMA, MINUS, POINT, ZERO] = [43, 44, 45, 46, 48];

/** Up to this many digits make a whole number, and a power of ten, that a double holds exactly. */
const EXACT_DIGITS = 15;
const POWERS_OF_TEN = Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`));

/** Far longer than any program writes a number, even the largest double in full. */
const LONGEST_NUMBER = 400;

/** Reads numbers from bytes, and keeps track of whether their commas might group thousands. */
export class DecimalReader {
  private doubtfulComma = false;
  private decimalComma = false;
  private plainHundreds = false;

  /** NaN if the bytes are no number. */
  read(bytes: Uint8Array, start: number, end: number): number {
    const negative = bytes[start] === MINUS;
    const first = negative || bytes[start] === PLUS ? start + 1 : start;
    let whole = 0;
    let mark = -1;
    let at = first;
    for (; at < end; at++) {
      const byte = bytes[at];
      if (byte >= ZERO && byte <= ZERO + 9) whole = whole * 10 + (byte - ZERO);
      else if (mark < 0 && (byte === POINT || byte === COMMA)) mark = at;
      else break;
    }
    const digits = at - first - (mark < 0 ? 0 : 1);
    if (digits <= 0 || end - start > LONGEST_NUMBER) return NaN;

    const places = mark < 0 ? 0 : at - mark - 1;
    if (mark >= 0 && bytes[mark] === COMMA) {
      const grouping = places === 3 && at === end && digits <= 6 && bytes[first] > ZERO;
      if (grouping) this.doubtfulComma = true;
      else this.decimalComma = true;
    } else if (digits - places === 3) this.plainHundreds = true;

    if (at < end || digits > EXACT_DIGITS) {
      return parseDecimal(strFromU8(bytes.subarray(start, end), true)) ?? NaN;
    }
    // One division of two exact numbers is rounded just as the decimal itself would be.
    return (negative ? -whole : whole) / POWERS_OF_TEN[places];
  }

  /** To be called when all is read. 1,002 is one and a bit, unless 998 stands beside it. */
  commaNotes(): string[] {
    if (!this.doubtfulComma || this.decimalComma) return [];
    if (this.plainHundreds) {
      throw new InputError(
        'commas seem to group thousands, as in 1,250; save the numbers without grouping',
      );
    }
    return ['Commas were read as decimal marks, so that 1,250 is 1.25.'];
  }
}
