import { withCommas } from './numbers.ts';

/** `1 robot`, `2,000 robots`. */
export function counted(count: number, noun: string): string {
  return `${withCommas(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function withUnit({ label, unit }: { label: string; unit?: string }): string {
  return unit ? `${label} (${unit})` : label;
}

/** JSON's `\uXXXX` for one UTF-16 unit. */
export function unicodeEscape(char: string): string {
  return `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** `turnAngle` as "Turn angle". */
export function labelOf(name: string): string {
  return capitalised(
    name
      .replace(/(?<=[a-z\d])(?=[A-Z])|_+/g, ' ')
      .trim()
      .toLowerCase(),
  );
}
