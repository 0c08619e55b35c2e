import { clamp } from '../../../../core/numbers.ts';
import type { Viewport } from '../../../../kit/viewport.ts';
import { positionOf } from '../../model/output.ts';
import { type Area, cellAt } from '../../model/grid/ground.ts';
import type { TermiteWorld } from '../../model/world.ts';
import { eachPatch, putAgents, putChips, putGrid, putText } from './closeUp.ts';
import { GLYPH_REACH, predator, tally } from './glyphs.ts';
import type { Headings } from './headings.ts';
import { Overview } from './overview.ts';
import type { Palette } from '../colors.ts';
import { drawGlyph, Stamper } from './stamper.ts';

/** Canvas pixels a patch from which glyphs can be made out. */
const SMALLEST_GLYPH = 4;
/** CSS pixels a patch from which stacks show their numbers, and the patches their corners. */
const SMALLEST_TALLY = 26;
/** From afar, up to this many predators are drawn as if a patch were `PREDATOR_SIZE` CSS pixels. */
const MAX_ENLARGED = 150;
const PREDATOR_SIZE = 7;

export interface Look {
  readonly text: boolean;
  readonly showTermites: boolean;
  readonly headings: readonly [termites: Headings, predators: Headings];
}

/** The patches in view, and a margin for glyphs that reach in from outside. */
function areaInView({ ground }: TermiteWorld, { minX, maxX, minY, maxY }: Viewport): Area {
  const [x, right] = [minX - GLYPH_REACH, maxX + GLYPH_REACH].map((at) =>
    clamp(Math.floor(at), 0, ground.width),
  );
  const [y, bottom] = [minY - GLYPH_REACH, maxY + GLYPH_REACH].map((at) =>
    clamp(Math.floor(at), 0, ground.height),
  );
  return { x, y, width: right - x, height: bottom - y };
}

/** Paints one pane, in as much detail as the zoom has room for. */
export class Painter {
  private readonly palette: Palette;
  private readonly stamper: Stamper;
  private readonly overview: Overview;

  constructor(palette: Palette) {
    this.palette = palette;
    this.stamper = new Stamper(palette.ground);
    this.overview = new Overview(palette);
  }

  paint(
    context: CanvasRenderingContext2D,
    viewport: Viewport,
    world: TermiteWorld,
    look: Look,
  ): void {
    const area = areaInView(world, viewport);
    if (area.width === 0 || area.height === 0) return;
    context.strokeStyle = this.palette.edge;
    context.lineWidth = 2 / viewport.scale;
    context.strokeRect(0, 0, world.ground.width, world.ground.height);
    const detailed = viewport.pixels.scaleX >= SMALLEST_GLYPH;
    if (detailed) {
      this.stamper.paint(context, viewport, area, (put) => {
        if (look.text) return putText(put, world, area, this.palette);
        if (viewport.scale >= SMALLEST_TALLY) putGrid(put, area, this.palette);
        putChips(put, world, area, this.palette);
        for (const headings of look.headings.slice(look.showTermites ? 0 : 1)) {
          putAgents(put, world, area, this.palette, headings);
        }
      });
    } else this.overview.paint(context, viewport, area, world, look.showTermites);

    if (!detailed) this.enlargePredators(context, viewport, world, look.headings[1]);
    else if (!look.text && viewport.scale >= SMALLEST_TALLY)
      this.numberStacks(context, world, area);
  }

  private enlargePredators(
    context: CanvasRenderingContext2D,
    { scale }: Viewport,
    world: TermiteWorld,
    headings: Headings,
  ): void {
    const { bodies, count } = world.predators;
    if (count > MAX_ENLARGED) return;
    for (let index = 0; index < count; index++) {
      const { x, y } = positionOf(world.ground, bodies[index]);
      const glyph = predator(this.palette, headings.of(world, index));
      drawGlyph(context, glyph, x, y, PREDATOR_SIZE / scale);
    }
  }

  private numberStacks(
    context: CanvasRenderingContext2D,
    { ground }: TermiteWorld,
    area: Area,
  ): void {
    eachPatch(area, (x, y) => {
      const chips = ground.chips[cellAt(ground, x, y)];
      if (chips > 1) drawGlyph(context, tally(this.palette, chips), x, y);
    });
  }
}
