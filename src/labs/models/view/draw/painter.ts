import { clamp } from '../../../../core/text/numbers.ts';
import type { LiveRun } from '../../../../kit/labView.ts';
import { cssColor } from '../../../../kit/pixels.ts';
import { Sightings } from '../../../../kit/sightings.ts';
import type { Paint, Pen, Viewport } from '../../../../kit/viewport.ts';
import type { GridSize } from '../../../../programs/program.ts';
import { findAgent, type ModelWorld } from '../../model/world.ts';
import { type KindLook, lookOf, type Style } from '../looks.ts';
import { CellImage } from './cells.ts';
import { CrowdImage } from './crowd.ts';
import { colorOf, drawnSize, type Frame } from './frame.ts';
import { GLYPH_REACH } from './glyphs.ts';
import { linesOf, paintLines } from './links.ts';
import { paintShapes } from './shapes.ts';

/** Up to this many agents in view are drawn as vector shapes. */
const FEW = 1000;
/** So many that are each too large to stamp cover the view several times, and hide any others. */
const MOST_LARGE = 5000;
/** In CSS pixels: the least size of an agent when there is room, and the least that is outlined. */
const [VISIBLE, OUTLINED] = [4, 7];
/** Agents that are enlarged to be visible cover no more than this share of the world. */
const MOST_COVER = 0.25;

function sizeLimits(
  { scale, pixelRatio }: Viewport,
  { width, height }: GridSize,
  kinds: readonly KindLook[],
): Frame['sizes'] {
  const living = kinds.reduce((sum, { crowd }) => sum + crowd.handles.length, 0);
  const room = Math.sqrt((MOST_COVER * width * height) / living);
  // A stamp of under two pixels would be too faint to show.
  const least = clamp(room, Math.min(2 / pixelRatio, VISIBLE) / scale, VISIBLE / scale);
  return { least, most: Math.max(least, 2 * Math.max(width, height)) };
}

function seeKind(sightings: Sightings, kind: KindLook, limits: Frame['sizes']): void {
  const { handles, x, y } = kind.crowd;
  for (let at = 0; at < handles.length; at++) {
    const handle = handles[at];
    const size = drawnSize(kind, handle, limits);
    if (size > 0) sightings.see(handle, x[handle], y[handle], size * GLYPH_REACH);
  }
  sightings.endLayer();
}

function clipTo(context: Pen, { width, height }: GridSize): void {
  context.beginPath();
  context.rect(0, 0, width, height);
  context.clip();
}

/** Draws one pane in two passes, so that trails can go between them. `ground` comes first. */
interface Painter {
  readonly ground: Paint;
  readonly agents: Paint;
  /** The CSS colour of the agent with this id, in the frame that is being drawn. */
  readonly colorOf: (id: number) => string;
}

export function worldPainter(run: LiveRun<ModelWorld>, style: Style, trails: boolean): Painter {
  const [cells, crowd, sightings] = [new CellImage(), new CrowdImage(), new Sightings()];
  let paintAgents: Paint | undefined;
  let kinds: readonly KindLook[] = [];

  const ground: Paint = (context, viewport) => {
    const { grid } = run.world.instance;
    const look = lookOf(run, style);
    kinds = look.kinds;
    const { plain } = look.cells;
    const sizes = sizeLimits(viewport, grid, kinds);
    sightings.begin(viewport, grid, grid.wrap);
    for (const kind of kinds) seeKind(sightings, kind, sizes);
    const outlinedFrom = plain === undefined ? OUTLINED / viewport.scale : Infinity;
    const frame = { kinds, sightings, sizes, outlinedFrom };
    const lines = linesOf(kinds, grid, viewport);
    const tooLarge = sightings.count > FEW ? crowd.stampAll(viewport, grid, frame) : undefined;

    context.strokeStyle = '#80808060';
    context.lineWidth = 2 / viewport.scale;
    context.strokeRect(0, 0, grid.width, grid.height);
    // With nothing between the ground and the stamps, they are one image, which needs no blending.
    if (plain !== undefined && tooLarge?.length === 0 && lines.length === 0 && !trails) {
      paintAgents = (pen) => crowd.image.finish(pen, plain);
      return;
    }
    cells.paint(context, viewport, grid, look);
    clipTo(context, grid);
    paintLines(context, viewport, lines, plain);
    paintAgents = (pen) => {
      clipTo(pen, grid);
      const shapes = tooLarge?.slice(-MOST_LARGE) ?? Array(Math.min(sightings.count, FEW)).keys();
      paintShapes(pen, viewport, frame, shapes);
      if (tooLarge) crowd.image.overlay(pen);
    };
  };
  return {
    ground,
    agents: (context, viewport) => paintAgents?.(context, viewport),
    colorOf(id) {
      const agent = findAgent(run.world, id);
      const kind = kinds.find(({ name }) => name === agent?.kind);
      return agent && kind ? cssColor(colorOf(kind, agent.handle)) : 'transparent';
    },
  };
}
