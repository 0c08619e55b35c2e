const DECIMAL = /^[+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?$/i;

/** A number as people type it (`0.5`, `.5`, `0,5`, `5e-1`), or undefined for anything else. */
export function parseDecimal(text: string): number | undefined {
  const trimmed = text.trim();
  if (!DECIMAL.test(trimmed)) return undefined;
  const value = Number(trimmed.replace(',', '.'));
  return Number.isFinite(value) ? value : undefined;
}

/** `1234567` as `1,234,567`, the same in every locale. */
export function withCommas(count: number): string {
  return String(count).replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));
}

/** A measurement for reading at a glance: whole from 100 up, three significant digits below. */
export function rounded(value: number): string {
  if (Number.isNaN(value)) return '–';
  return withCommas(Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(3)));
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

/** Such as `10,000`, which is ten thousand to some people and ten to others. */
export function looksGrouped(text: string): boolean {
  return /^[+-]?[1-9]\d{0,2}(,\d{3})+$/.test(text.trim());
}
