import { createStream, randomFraction } from '../../../../core/random.ts';
import { TAU } from '../../../../core/trigonometry.ts';
import { MANY_CHIPS, SYMBOLS, TERMITE } from '../../model/output.ts';
import { type Palette, TALLEST_LEVEL } from '../colors.ts';

/** Draws one thing round the origin, in patches, no farther out than `GLYPH_REACH`. */
export type Glyph = (context: CanvasRenderingContext2D) => void;

export const GLYPH_REACH = 2;
/** Chips come in this many shapes, so that a pile does not look like tiling. */
export const CHIP_SHAPES = 16;

const GOLDEN_ANGLE = TAU * 0.381966;

function wood({ chips: [low, high] }: Palette, share: number): string {
  return `color-mix(in srgb, ${low}, ${high} ${Math.round(share * 100)}%)`;
}

function sliver(context: CanvasRenderingContext2D, length: number, width: number): void {
  context.beginPath();
  context.roundRect(-length / 2, -width / 2, length, width, width / 3);
  context.fill();
}

function oval(context: CanvasRenderingContext2D, x: number, long: number, wide: number): void {
  context.moveTo(x + long, 0);
  context.ellipse(x, 0, long, wide, 0, 0, TAU);
}

/** Legs or feelers from the middle to each point, and to its mirror image. */
function limbs(context: CanvasRenderingContext2D, ends: readonly number[][], width: number): void {
  context.beginPath();
  for (const [x, y] of ends) {
    for (const side of [-1, 1]) {
      context.moveTo(x / 4, 0);
      context.quadraticCurveTo(x / 2, y * side, x, y * side);
    }
  }
  context.lineWidth = width;
  context.lineCap = 'round';
  context.stroke();
}

/** A small cross on a patch's top left corner. */
export function corner(palette: Palette): Glyph {
  return (context) => {
    context.fillStyle = palette.edge;
    context.fillRect(-0.58, -0.515, 0.16, 0.03);
    context.fillRect(-0.515, -0.58, 0.03, 0.16);
  };
}

/** A chip of the `spread` rule, a little larger than its patch so that neighbours overlap. */
export function looseChip(palette: Palette, shape: number): Glyph {
  return (context) => {
    context.rotate(shape * GOLDEN_ANGLE);
    context.fillStyle = wood(palette, (shape % 4) * 0.11);
    sliver(context, 1.3, 0.8);
  };
}

/** A stack from above: a heap that widens with its level. */
export function heap(palette: Palette, level: number, shape: number): Glyph {
  return (context) => {
    const stream = createStream(shape, level);
    const count = Math.ceil((level * (level + 4)) / 5);
    for (let chip = count - 1; chip >= 0; chip--) {
      const height = (level / TALLEST_LEVEL) * (1 - chip / count);
      context.save();
      context.rotate((chip + shape) * GOLDEN_ANGLE);
      context.translate(0.19 * Math.sqrt(chip), 0);
      context.rotate(randomFraction(stream) * TAU);
      context.fillStyle = wood(palette, 0.75 * height + 0.25 * randomFraction(stream));
      sliver(context, 0.72, 0.32);
      context.restore();
    }
  };
}

/** `heading` is in quarter turns from +x toward +y. */
export function termite(palette: Palette, carrying: boolean, heading: number): Glyph {
  return (context) => {
    context.rotate((heading * TAU) / 4);
    context.beginPath();
    oval(context, -0.24, 0.3, 0.2);
    oval(context, 0.08, 0.14, 0.12);
    oval(context, 0.3, 0.16, 0.16);
    // A rim in the ground's colour keeps it visible on a pile.
    context.strokeStyle = palette.ground;
    context.lineWidth = 0.16;
    context.stroke();
    context.fillStyle = context.strokeStyle = carrying ? palette.carrier : palette.termite;
    context.fill();
    limbs(
      context,
      [
        [-0.2, 0.36],
        [0.06, 0.36],
        [0.3, 0.32],
      ],
      0.045,
    );
    if (!carrying) return;
    context.translate(0.52, 0);
    context.fillStyle = wood(palette, 0.2);
    sliver(context, 0.22, 0.62);
  };
}

export function predator(palette: Palette, heading: number): Glyph {
  return (context) => {
    context.rotate((heading * TAU) / 4);
    context.fillStyle = context.strokeStyle = palette.predator;
    limbs(
      context,
      [
        [-0.75, 0.45],
        [-0.3, 0.72],
        [0.3, 0.72],
        [0.8, 0.36],
      ],
      0.09,
    );
    context.beginPath();
    oval(context, -0.2, 0.38, 0.33);
    oval(context, 0.26, 0.22, 0.21);
    context.fill();
  };
}

function colorOfRank(palette: Palette, rank: number): string {
  if (rank >= TERMITE) return [palette.termite, palette.carrier, palette.predator][rank - TERMITE];
  return rank === 0 ? palette.edge : wood(palette, 0.4 + (0.6 * rank) / MANY_CHIPS);
}

/** Centres text on the origin, `size` patches high. */
function lettering(context: CanvasRenderingContext2D, size: number, family: string): void {
  // Browsers round a font's size and have a least one, so the text is set large and scaled down.
  context.scale(size / 100, size / 100);
  context.font = `700 100px ${family}`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
}

/** A patch of the text display. */
export function character(palette: Palette, rank: number): Glyph {
  return (context) => {
    lettering(context, 1.05, 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace');
    context.fillStyle = colorOfRank(palette, rank);
    context.fillText(SYMBOLS[rank], 0, 4);
  };
}

/** The number of chips in a stack. */
export function tally(palette: Palette, chips: number): Glyph {
  return (context) => {
    lettering(context, 0.42, '"Inter Variable", system-ui, sans-serif');
    context.strokeStyle = palette.ground;
    context.lineWidth = 30;
    context.lineJoin = 'round';
    context.strokeText(String(chips), 0, 4);
    context.fillStyle = palette.chips[1];
    context.fillText(String(chips), 0, 4);
  };
}
