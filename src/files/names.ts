/** In letters. Even at four bytes each, the name stays under the usual limit of 255 bytes. */
const MAX_STEM = 50;
const RESERVED_ON_WINDOWS = /^(?:con|prn|aux|nul|com\d|lpt\d)$/;

/** A name that is safe on any system, whatever the title holds: `Two robots!` gives `two-robots`. */
export function fileName(title: string, suffix: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? ['untitled'];
  const stem = Array.from(words.join('-')).slice(0, MAX_STEM).join('').replace(/-$/, '');
  return `${RESERVED_ON_WINDOWS.test(stem) ? `lab-${stem}` : stem}${suffix}`;
}

/** A file's name without its ending. */
export function stemOf(name: string): string {
  return name.replace(/(?<=.)\.[^.]*$/, '');
}
