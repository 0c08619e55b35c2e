import type { Stage } from 'konva/lib/Stage';
import { InputError } from '../../core/errors.ts';
import { withCommas } from '../../core/numbers.ts';
import type { Run } from '../../core/run.ts';
import type { LabView } from '../../kit/labView.ts';
import { seriesColor, titlesOf } from '../../kit/panes.ts';
import { type BesideStage, besideStages, stages } from '../../kit/stages.ts';
import type { LabSlot } from '../../store/store.ts';
import { OVERLAY } from '../stage/drawStage.ts';

/** In CSS pixels. A lone world has neither, and fills its picture. */
const GAP = 12;
const HEADING = 26;

const TOO_LARGE = 'The browser has no room for a picture of this size. Choose a smaller one.';

interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

interface Panel {
  readonly run: Run;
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
  readonly panels: readonly Panel[];
  readonly beside?: { readonly stage: BesideStage; readonly cell: Box };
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
function withBeside(panes: Picture, stage: BesideStage): Picture {
  const { clientWidth: width, clientHeight: height } = stage.element;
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
  return { ...panes, ...whole, panels, beside: { stage, cell: { ...place, width, height } } };
}

/** Undefined unless every pane is on screen. */
export function framePicture({ session: { runs } }: LabSlot, view: LabView): Picture | undefined {
  const shown = runs.flatMap((run) => {
    const stage = stages.get(run);
    return stage ? { run, stage, crop: visibleWorld(stage, view, run) } : [];
  });
  if (shown.length < runs.length) return undefined;
  const [gap, heading] = runs.length > 1 ? [GAP, HEADING] : [0, 0];
  const tops = shown.map(({ stage }) => stage.container().getBoundingClientRect().top);
  const columns = tops.filter((top) => top === tops[0]).length;
  const width = Math.max(...shown.map(({ crop }) => crop.width));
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
    panels,
  };
  const beside = runs.map((run) => besideStages.get(run)).find(Boolean);
  return beside ? withBeside(panes, beside) : panes;
}

function paintHeading(
  context: CanvasRenderingContext2D,
  cell: Box,
  index: number,
  title: string,
  badge: string,
): void {
  const { color, fontFamily } = getComputedStyle(document.body);
  const middle = cell.y + (HEADING - GAP / 2) / 2;
  context.fillStyle = seriesColor(index);
  context.beginPath();
  context.arc(cell.x + 5, middle, 5, 0, 2 * Math.PI);
  context.fill();
  context.fillStyle = color;
  context.textBaseline = 'middle';
  context.font = `12px ${fontFamily}`;
  const badgeWidth = context.measureText(badge).width;
  context.fillText(badge, cell.x + cell.width - badgeWidth, middle);
  context.font = `600 13px ${fontFamily}`;
  context.fillText(title, cell.x + 16, middle, cell.width - badgeWidth - 16 - GAP);
}

/** Paints the worlds as they stand, afresh, so that they are sharp at any size of canvas. */
export function paintPicture(canvas: HTMLCanvasElement, picture: Picture, slot: LabSlot): void {
  const context = canvas.getContext('2d');
  if (!context) throw new InputError(TOO_LARGE);
  const pixelRatio = canvas.width / picture.width;
  const titles = picture.panels.length > 1 ? titlesOf(slot) : undefined;
  context.resetTransform();
  context.fillStyle = getComputedStyle(document.body).backgroundColor;
  context.fillRect(0, 0, canvas.width, canvas.height);
  picture.panels.forEach(({ run, stage, crop, cell }, index) => {
    const x = Math.round((cell.x + (cell.width - crop.width) / 2) * pixelRatio);
    const y = Math.round((cell.y + (titles ? HEADING : 0)) * pixelRatio);
    for (const layer of stage.getLayers()) {
      if (layer.name() !== OVERLAY)
        context.drawImage(layer.toCanvas({ ...crop, pixelRatio }), x, y);
    }
    if (!titles) return;
    const badge = run.outcome?.reached
      ? `${withCommas(run.world.tick)} steps`
      : picture.view.badge?.(run.world);
    context.scale(pixelRatio, pixelRatio);
    paintHeading(context, cell, index, titles[index], badge ?? '');
    context.resetTransform();
  });
  if (!picture.beside) return;
  const { stage, cell } = picture.beside;
  context.translate(Math.round(cell.x * pixelRatio), Math.round(cell.y * pixelRatio));
  stage.paint(
    context,
    Math.round(cell.width * pixelRatio),
    Math.round(cell.height * pixelRatio),
    slot.session.runs[slot.target ?? 0],
  );
  context.resetTransform();
}

export function newCanvas(width: number, height: number): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), { width, height });
}

export async function picturePng(picture: Picture, slot: LabSlot, scale: number): Promise<Blob> {
  const canvas = newCanvas(picture.width * scale, picture.height * scale);
  paintPicture(canvas, picture, slot);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new InputError(TOO_LARGE);
  return png;
}
