import type { Stage } from 'konva/lib/Stage';
import { InputError } from '../../core/errors.ts';
import { withCommas } from '../../core/text/numbers.ts';
import type { Run } from '../../core/run/run.ts';
import type { LabView } from '../../kit/labView.ts';
import { colorsOf, shownPane, titlesOf } from '../../kit/panes.ts';
import { type BesideStage, besideStages, stages } from '../../kit/stages.ts';
import type { LabSlot } from '../../store/store.ts';
import { OVERLAY } from '../stage/drawStage.ts';
import { type Heading, headingSize, paintHeading } from './heading.ts';

/** CSS pixels between panes. A single world has no gap, and fills its picture. */
const GAP = 12;

const TOO_LARGE = 'The browser has no room for a picture of this size. Choose a smaller one.';

interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

interface Panel {
  readonly stage: Stage;
  /** The part of the stage that the world covers. */
  readonly crop: Box;
  /** The place of its heading and world in the picture. */
  readonly cell: Box;
}

/** The panes as they are arranged and zoomed on screen, without the empty space around them. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly view: LabView;
  /** The height of a cell's heading: 0 for a lone world. */
  readonly heading: number;
  readonly panels: readonly Panel[];
  readonly beside?: { readonly pane: number; readonly stage: BesideStage; readonly cell: Box };
}

function visibleWorld(stage: Stage, view: LabView, { world }: Run): Box {
  const extent = view.extent(world);
  const near = stage.position();
  const far = stage.getAbsoluteTransform().point({ x: extent.width, y: extent.height });
  const x = Math.max(0, Math.round(near.x));
  const y = Math.max(0, Math.round(Math.min(near.y, far.y)));
  const width = Math.min(stage.width(), Math.round(far.x)) - x;
  const height = Math.min(stage.height(), Math.round(Math.max(near.y, far.y))) - y;
  return { x, y, width: Math.max(1, width), height: Math.max(1, height) };
}

/** Sets the second view to the right of the panes or under them, as on screen, and centres both. */
function withBeside(panes: Picture, pane: number, stage: BesideStage): Picture {
  const [width, height] = [stage.element.clientWidth, stage.element.clientHeight + panes.heading];
  const firstPane = panes.panels[0].stage.container().getBoundingClientRect();
  const under = stage.element.getBoundingClientRect().top >= firstPane.bottom;
  const whole = under
    ? { width: Math.max(panes.width, width), height: panes.height + GAP + height }
    : { width: panes.width + GAP + width, height: Math.max(panes.height, height) };
  const [dx, dy] = under
    ? [(whole.width - panes.width) / 2, 0]
    : [0, (whole.height - panes.height) / 2];
  const place = under
    ? { x: (whole.width - width) / 2, y: whole.height - height }
    : { x: whole.width - width, y: (whole.height - height) / 2 };
  const panels = panes.panels.map(({ cell, ...panel }) => ({
    ...panel,
    cell: { ...cell, x: cell.x + dx, y: cell.y + dy },
  }));
  return { ...panes, ...whole, panels, beside: { pane, stage, cell: { ...place, width, height } } };
}

/** Undefined unless every pane is on screen. */
export function framePicture(slot: LabSlot, view: LabView): Picture | undefined {
  const { runs } = slot.session;
  const shown = runs.flatMap((run) => {
    const stage = stages.get(run);
    if (!stage) return [];
    // A camera that follows an agent can bring the world to any part of the stage.
    const whole = { x: 0, y: 0, ...stage.size() };
    return { stage, crop: slot.selection?.follow ? whole : visibleWorld(stage, view, run) };
  });
  if (shown.length < runs.length) return undefined;
  const gap = runs.length > 1 ? GAP : 0;
  const tops = shown.map(({ stage }) => stage.container().getBoundingClientRect().top);
  const columns = tops.filter((top) => top === tops[0]).length;
  const widest = Math.max(...shown.map(({ crop }) => crop.width));
  const { width, height: heading } =
    runs.length > 1 ? headingSize(titlesOf(slot), widest) : { width: widest, height: 0 };
  const height = Math.max(...shown.map(({ crop }) => crop.height)) + heading;
  const panels = shown.map((panel, index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    return {
      ...panel,
      cell: { x: gap + column * (width + gap), y: gap + row * (height + gap), width, height },
    };
  });
  const rows = Math.ceil(runs.length / columns);
  const panes = {
    width: gap + columns * (width + gap),
    height: gap + rows * (height + gap),
    view,
    heading,
    panels,
  };
  const pane = shownPane(slot);
  const beside = besideStages.get(runs[pane]);
  return beside ? withBeside(panes, pane, beside) : panes;
}

function headingsOf(slot: LabSlot, view: LabView): Heading[] {
  const [titles, colors] = [titlesOf(slot), colorsOf(slot)];
  return slot.session.runs.map(({ outcome, world }, pane) => ({
    title: titles[pane],
    color: colors[pane],
    badge: outcome?.reached ? `${withCommas(world.tick)} steps` : view.badge?.(world),
  }));
}

/**
 * Paints the worlds again, so that they are sharp at any `pixelRatio`. The picture is centred at
 * the top of the canvas.
 */
export function paintPicture(
  canvas: HTMLCanvasElement,
  picture: Picture,
  slot: LabSlot,
  pixelRatio: number,
): void {
  const context = canvas.getContext('2d');
  if (!context) throw new InputError(TOO_LARGE);
  const { heading, panels, beside } = picture;
  const headings = heading > 0 ? headingsOf(slot, picture.view) : undefined;
  const left = Math.floor((canvas.width - picture.width * pixelRatio) / 2);
  const pixels = (length: number): number => Math.round(length * pixelRatio);
  const moveTo = (x: number, y: number, scale = 1): void =>
    context.setTransform(scale, 0, 0, scale, Math.max(0, left) + pixels(x), pixels(y));

  context.fillStyle = getComputedStyle(document.body).backgroundColor;
  context.fillRect(0, 0, canvas.width, canvas.height);
  for (const [pane, { stage, crop, cell }] of panels.entries()) {
    moveTo(cell.x + (cell.width - crop.width) / 2, cell.y + heading);
    for (const layer of stage.getLayers()) {
      if (layer.name() !== OVERLAY)
        context.drawImage(layer.toCanvas({ ...crop, pixelRatio }), 0, 0);
    }
    moveTo(cell.x, cell.y, pixelRatio);
    if (headings) paintHeading(context, headings[pane], cell.width, heading);
  }
  if (beside) {
    const { pane, stage, cell } = beside;
    moveTo(cell.x, cell.y + heading);
    stage.paint(
      context,
      pixels(cell.width),
      pixels(cell.height - heading),
      slot.session.runs[pane],
    );
    moveTo(cell.x, cell.y, pixelRatio);
    if (headings) paintHeading(context, { ...headings[pane], badge: '' }, cell.width, heading);
  }
  context.resetTransform();
}

export function newCanvas(width: number, height: number): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), { width, height });
}

export async function picturePng(picture: Picture, slot: LabSlot, scale: number): Promise<Blob> {
  const canvas = newCanvas(picture.width * scale, picture.height * scale);
  paintPicture(canvas, picture, slot, scale);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new InputError(TOO_LARGE);
  return png;
}
