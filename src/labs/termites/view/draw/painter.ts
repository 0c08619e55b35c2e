import { clamp } from '../../../../core/text/numbers.ts';
import { PixelImage } from '../../../../kit/pixels.ts';
import { StampImage } from '../../../../kit/stamps.ts';
import type { Pen, Viewport } from '../../../../kit/viewport.ts';
import type { Area, Size } from '../../model/grid/ground.ts';
import type { Palette } from '../colors.ts';
import { type Frame, paintCloseUp } from './closeUp.ts';
import { GLYPH_REACH } from './glyphs.ts';
import { paintOverview } from './overview.ts';

/** Below this many canvas pixels a patch, shapes are too small to make out. */
const SMALLEST_GLYPH = 4;

type Look = Omit<Frame, 'area' | 'palette' | 'cellColors'>;

/** The patches in view, and a margin for glyphs that reach in from outside. */
function areaInView({ width, height }: Size, { minX, maxX, minY, maxY }: Viewport): Area {
  const span = (from: number, to: number, length: number): number[] =>
    [from - GLYPH_REACH, to + GLYPH_REACH].map((at) => clamp(Math.floor(at), 0, length));
  const [x, right] = span(minX, maxX, width);
  const [y, bottom] = span(minY, maxY, height);
  return { x, y, width: right - x, height: bottom - y };
}

/** Paints one pane, in as much detail as the zoom has room for. */
export function painter(palette: Palette): (context: Pen, viewport: Viewport, look: Look) => void {
  const stamps = new StampImage();
  const overview = new PixelImage();
  return (context, viewport, look) => {
    const { ground, program } = look.world;
    const area = areaInView(ground, viewport);
    if (area.width === 0 || area.height === 0) return;
    const frame = { ...look, palette, area, cellColors: program?.cellColors() };
    context.strokeStyle = palette.edge;
    context.lineWidth = 2 / viewport.scale;
    context.strokeRect(0, 0, ground.width, ground.height);
    if (viewport.pixels.scaleX < SMALLEST_GLYPH) paintOverview(context, viewport, frame, overview);
    else paintCloseUp(context, viewport, frame, stamps);
  };
}
