// The figures of a report are drawn from each answer's run, which is played again off the page.
import { Stage } from 'konva/lib/Stage';
import { type SavedRun, Session } from '../../../core/run/session.ts';
import { rounded } from '../../../core/text/numbers.ts';
import type { LabView } from '../../../kit/labView.ts';
import { titlesOf } from '../../../kit/panes.ts';
import { labOf } from '../../../labs/models.ts';
import { loadView } from '../../../labs/views.ts';
import { FIT } from '../../../store/looking.ts';
import { activeSlot, type LabSlot } from '../../../store/store.ts';
import { syncedWithSession } from '../../../store/transport.ts';
import { shownMetrics } from '../../dock/chartData.ts';
import { Backstage } from '../../export/backstage.tsx';
import { chartFigure } from '../../export/chartFigure.ts';
import { newCanvas, type Picture } from '../../export/picture.ts';

/** In CSS pixels: the longer side of a lone world, and the gap between panes. */
const SIDE = 480;
const GAP = 12;
const PIXEL_RATIO = 2;

export interface Figure {
  /** Addresses of images. A run at step 0 has no chart. */
  readonly world: string;
  readonly chart?: string;
  readonly alt: string;
  /** A line for each pane. */
  readonly readings: readonly string[];
}

/** The panes in a square grid, each as large as its world's shape allows. */
function gridOfPanes({ session: { runs } }: LabSlot, view: LabView): Picture {
  const columns = Math.ceil(Math.sqrt(runs.length));
  const sizes = runs.map(({ world }) => {
    const { width, height } = view.extent(world);
    const scale = SIDE / columns / Math.max(width, height);
    return { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
  });
  const width = Math.max(...sizes.map((size) => size.width));
  const height = Math.max(...sizes.map((size) => size.height));
  const panels = sizes.map((size, index) => ({
    stage: new Stage({ container: document.createElement('div'), ...size }),
    crop: { x: 0, y: 0, ...size },
    cell: {
      x: (index % columns) * (width + GAP),
      y: Math.floor(index / columns) * (height + GAP),
      width,
      height,
    },
  }));
  const rows = Math.ceil(runs.length / columns);
  return {
    width: columns * (width + GAP) - GAP,
    height: rows * (height + GAP) - GAP,
    view,
    heading: 0,
    panels,
  };
}

function readingsOf(slot: LabSlot): string[] {
  const { runs } = slot.session;
  const titles = titlesOf(slot);
  return runs.map((run, pane) => {
    const measured = run.measure();
    const values = shownMetrics(slot).map(({ name, label, unit = '' }) =>
      `${label} ${rounded(measured[name])} ${unit}`.trim(),
    );
    return `${runs.length > 1 ? `${titles[pane]}, at step ${rounded(run.tick)}: ` : ''}${values.join(' · ')}`;
  });
}

export async function figureOf({ document, tick }: SavedRun): Promise<Figure> {
  const view = await loadView(document.lab);
  const session = new Session(labOf(document), { document, tick: 0 });
  const start = syncedWithSession({
    ...activeSlot(),
    session,
    camera: FIT,
    selection: undefined,
    seek: undefined,
    target: undefined,
  });
  const picture = gridOfPanes(start, view);
  const backstage = new Backstage(start, picture);
  try {
    await backstage.goTo(tick, new AbortController().signal);
    const canvas = newCanvas(picture.width * PIXEL_RATIO, picture.height * PIXEL_RATIO);
    backstage.paint(canvas, PIXEL_RATIO);
    const slot = syncedWithSession({ ...start, session: backstage.session });
    const svg = tick > 0 ? await (await chartFigure(slot, 'svg')).text() : undefined;
    return {
      world: canvas.toDataURL(),
      chart: svg && `data:image/svg+xml,${encodeURIComponent(svg)}`,
      alt: slot.session.runs.map(({ world }) => view.summarise(world)).join(' '),
      readings: readingsOf(slot),
    };
  } finally {
    backstage.close();
    for (const { stage } of picture.panels) stage.destroy();
  }
}
