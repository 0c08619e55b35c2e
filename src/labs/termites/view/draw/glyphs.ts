import { createStream, randomFraction } from '../../../../core/maths/random.ts';
import { TAU } from '../../../../core/maths/trigonometry.ts';
import type { Glyph } from '../../../../kit/stamps.ts';
import type { Pen } from '../../../../kit/viewport.ts';
import { MANY_CHIPS, SYMBOLS, TERMITE } from '../../model/output.ts';
import { type Palette, TALLEST_LEVEL } from '../colors.ts';

/** Each thing is drawn around the origin, and stays within this many patches of it. */
export const GLYPH_REACH = 2;

const GOLDEN_ANGLE = TAU * 0.381966;

/** Draws a glyph on the middle of a patch, at `size` times its usual size. */
export function drawGlyph(pen: Pen, x: number, y: number, size: number, glyph: Glyph): void {
  pen.save();
  pen.translate(x + 0.5, y + 0.5);
  pen.scale(size, size);
  glyph(pen);
  pen.restore();
}

function wood({ chips: [low, high] }: Palette, share: number): string {
  return `color-mix(in srgb, ${low}, ${high} ${Math.round(share * 100)}%)`;
}

function sliver(pen: Pen, length: number, width: number): void {
  pen.beginPath();
  pen.roundRect(-length / 2, -width / 2, length, width, width / 3);
  pen.fill();
}

function oval(pen: Pen, x: number, long: number, wide: number): void {
  pen.moveTo(x + long, 0);
  pen.ellipse(x, 0, long, wide, 0, 0, TAU);
}

/** A pair of legs from the middle out to each (x, y) and (x, −y). */
function legs(pen: Pen, xs: readonly number[], ys: readonly number[], width: number): void {
  pen.beginPath();
  xs.forEach((x, pair) => {
    for (const y of [-ys[pair], ys[pair]]) {
      pen.moveTo(x / 4, 0);
      pen.quadraticCurveTo(x / 2, y, x, y);
    }
  });
  pen.lineWidth = width;
  pen.lineCap = 'round';
  pen.stroke();
}

/** A small cross on a patch's top left corner. */
export function corner(pen: Pen, palette: Palette): void {
  pen.fillStyle = palette.edge;
  pen.fillRect(-0.58, -0.515, 0.16, 0.03);
  pen.fillRect(-0.515, -0.58, 0.03, 0.16);
}

/** A patch of coloured ground, a little too large so that no seam shows between two. */
export function tile(pen: Pen, color: string): void {
  pen.fillStyle = color;
  pen.fillRect(-0.6, -0.6, 1.2, 1.2);
}

/** A chip that cannot stack, a little larger than its patch so that neighbours overlap. */
export function looseChip(pen: Pen, palette: Palette, shape: number): void {
  pen.rotate(shape * GOLDEN_ANGLE);
  pen.fillStyle = wood(palette, (shape % 4) * 0.11);
  sliver(pen, 1.3, 0.8);
}

/** A stack from above: a heap that widens with its level. */
export function heap(pen: Pen, palette: Palette, level: number, shape: number): void {
  const stream = createStream(shape, level);
  const count = Math.ceil((level * (level + 4)) / 5);
  for (let chip = count - 1; chip >= 0; chip--) {
    const height = (level / TALLEST_LEVEL) * (1 - chip / count);
    pen.save();
    pen.rotate((chip + shape) * GOLDEN_ANGLE);
    pen.translate(0.19 * Math.sqrt(chip), 0);
    pen.rotate(randomFraction(stream) * TAU);
    pen.fillStyle = wood(palette, 0.75 * height + 0.25 * randomFraction(stream));
    sliver(pen, 0.72, 0.32);
    pen.restore();
  }
}

/** `heading` is in quarter turns from +x toward +y. */
export function termite(pen: Pen, palette: Palette, carrying: boolean, heading: number): void {
  pen.rotate((heading * TAU) / 4);
  pen.beginPath();
  oval(pen, -0.24, 0.3, 0.2);
  oval(pen, 0.08, 0.14, 0.12);
  oval(pen, 0.3, 0.16, 0.16);
  // A rim in the ground's colour keeps the termite visible on a pile.
  pen.strokeStyle = palette.ground;
  pen.lineWidth = 0.16;
  pen.stroke();
  pen.fillStyle = pen.strokeStyle = carrying ? palette.carrier : palette.termite;
  pen.fill();
  legs(pen, [-0.2, 0.06, 0.3], [0.36, 0.36, 0.32], 0.045);
  if (!carrying) return;
  pen.translate(0.52, 0);
  pen.fillStyle = wood(palette, 0.2);
  sliver(pen, 0.22, 0.62);
}

export function predator(pen: Pen, palette: Palette, heading: number): void {
  pen.rotate((heading * TAU) / 4);
  pen.fillStyle = pen.strokeStyle = palette.predator;
  legs(pen, [-0.75, -0.3, 0.3, 0.8], [0.45, 0.72, 0.72, 0.36], 0.09);
  pen.beginPath();
  oval(pen, -0.2, 0.38, 0.33);
  oval(pen, 0.26, 0.22, 0.21);
  pen.fill();
}

function colorOfRank(palette: Palette, rank: number): string {
  if (rank >= TERMITE) return [palette.termite, palette.carrier, palette.predator][rank - TERMITE];
  return rank === 0 ? palette.edge : wood(palette, 0.4 + (0.6 * rank) / MANY_CHIPS);
}

/** Centres text on the origin, `size` patches high. */
function lettering(pen: Pen, size: number, family: string): void {
  // Browsers round a font's size and enforce a minimum, so the text is set large and scaled down.
  pen.scale(size / 100, size / 100);
  pen.font = `700 100px ${family}`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
}

/** A patch of the text display. */
export function character(pen: Pen, palette: Palette, rank: number): void {
  lettering(pen, 1.05, 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace');
  pen.fillStyle = colorOfRank(palette, rank);
  pen.fillText(SYMBOLS[rank], 0, 4);
}

/** The number of chips in a stack. */
export function tally(pen: Pen, palette: Palette, chips: number): void {
  lettering(pen, 0.42, '"Inter Variable", system-ui, sans-serif');
  pen.strokeStyle = palette.ground;
  pen.lineWidth = 30;
  pen.lineJoin = 'round';
  pen.strokeText(String(chips), 0, 4);
  pen.fillStyle = palette.chips[1];
  pen.fillText(String(chips), 0, 4);
}
