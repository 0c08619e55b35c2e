const [SPACE, MINUS, ZERO, NINE] = [32, 45, 48, 57];

/** Up to this many digits make a whole number, and a power of ten, that a double holds exactly. */
const EXACT_DIGITS = 15;

/**
 * The quick way through a line, which halves the time to open a large grid. Only a field that is no
 * short decimal becomes a string, for `other` to read. Undefined if `other` cannot.
 * `gap` and `point` are the character codes of the separator and the decimal mark.
 */
export function plainValues(
  text: string,
  gap: number,
  point: number,
  other: (field: string) => number | undefined,
): number[] | undefined {
  const values: number[] = [];
  for (let at = 0; at <= text.length; at++) {
    const start = at;
    let code = text.charCodeAt(at);
    if (gap === SPACE && (code === SPACE || at === text.length)) continue;
    const sign = code === MINUS ? -1 : 1;
    let whole = 0;
    let digits = 0;
    let divisor = 0;
    for (at += Number(sign < 0); at < text.length && (code = text.charCodeAt(at)) !== gap; at++) {
      if (code >= ZERO && code <= NINE) {
        whole = 10 * whole + (code - ZERO);
        divisor *= 10;
        digits++;
      } else if (code === point && divisor === 0) divisor = 1;
      else digits = NaN;
    }
    // One division of two exact numbers is rounded just as the decimal itself would be.
    const isShort = digits > 0 && digits <= EXACT_DIGITS;
    const value = isShort ? (sign * whole) / (divisor || 1) : other(text.slice(start, at));
    if (value === undefined) return undefined;
    values.push(value);
  }
  return values;
}
