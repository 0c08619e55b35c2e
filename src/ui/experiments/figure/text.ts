/** A saved figure does not carry the page's font, and falls back on these. */
const SYSTEM_FONT = 'Inter, Helvetica, Arial, sans-serif';
export const FONT = `"Inter Variable", ${SYSTEM_FONT}`;
export const FONT_SIZE = 12;

let ruler: OffscreenCanvasRenderingContext2D | null = null;

/** In whichever of the page's font and the system's is the wider. */
export function textWidth(text: string, weight = 400, size = FONT_SIZE): number {
  ruler ??= new OffscreenCanvas(1, 1).getContext('2d');
  if (!ruler) return 0;
  let width = 0;
  for (const family of [FONT, SYSTEM_FONT]) {
    ruler.font = `${weight} ${size}px ${family}`;
    width = Math.max(width, ruler.measureText(text).width);
  }
  return width;
}

/** The text on one line, cut with an ellipsis if it is wider than `width`. */
export function shortened(text: string, width: number, weight?: number, size?: number): string {
  const line = text.replace(/\s+/g, ' ');
  const excess = textWidth(line, weight, size) / width;
  const letters = Array.from(line);
  return excess <= 1 ? line : `${letters.slice(0, letters.length / excess - 2).join('')}…`;
}

export function wrapped(text: string, width: number, weight?: number, size?: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(/\s+/)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && textWidth(longer, weight, size) <= width) lines.splice(-1, 1, longer);
    else lines.push(shortened(word, width, weight, size));
  }
  return lines;
}
