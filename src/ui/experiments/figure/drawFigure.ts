import { withCommas } from '../../../core/text/numbers.ts';
import { counted } from '../../../core/text/words.ts';
import { conditionText, omissions } from '../../../experiments/wording.ts';
import type { Theme } from '../../../store/preferences.ts';
import { drawDistributions } from './distributions.ts';
import { drawFinished } from './finished.ts';
import { drawHeatMap } from './heatMap.ts';
import type { FigureKind } from './layout.ts';
import { drawLines } from './lines.ts';
import { type Drawing, type Scene, sizeOf } from './parts.ts';
import { drawSeries } from './series.ts';
import { drawSheet, SAVED_WIDTH, SHEET_COLORS } from './sheet.ts';

export interface FigureSpec extends Omit<Scene, 'width' | 'paper'> {
  readonly title: string;
  readonly kind: FigureKind;
}

const DRAWERS: Readonly<Record<FigureKind, (scene: Scene) => Drawing>> = {
  lines: drawLines,
  heat: drawHeatMap,
  distributions: drawDistributions,
  finished: drawFinished,
  series: drawSeries,
};

function captionOf({ summaries, kind, results: { plan } }: FigureSpec, key: string): string {
  const counts = summaries.map((summary) => (kind === 'series' ? summary.trials : sizeOf(summary)));
  const range = [...new Set([Math.min(...counts), Math.max(...counts)])].map(withCommas);
  const { steps, until } = plan.experiment;
  const mayEnd = plan.lab.outcome !== undefined || until || plan.lab.programs?.canFinish;
  const limit = mayEnd
    ? 'of at most'
    : kind === 'series' || plan.windows.length > 0
      ? 'of'
      : 'measured after';
  const length = steps === undefined ? '' : `, ${limit} ${counted(steps, 'step')}`;
  const trials = range.join() === '1' ? 'trial' : 'trials';
  const n = `n = ${range.join(' to ')} ${trials} a case${length}.`;
  const goal = until && `A trial is finished when ${conditionText(plan.lab, until)}.`;
  if (kind === 'series') return [`${key}.`, n, goal].filter(Boolean).join(' ');
  const alike = summaries.every(({ deviation }) => deviation === 0);
  const unvaried = alike && 'In each case, every seed gave the same value.';
  return [`${key}.`, n, goal, unvaried, omissions(summaries)].filter(Boolean).join(' ');
}

/** With a `pageWidth`, the figure for the page. Without, one that stands alone in a file. */
export function drawFigure(spec: FigureSpec, theme: Theme, pageWidth?: number): SVGSVGElement {
  const { ink, paper } = SHEET_COLORS[theme];
  const [width, titled] = [pageWidth ?? SAVED_WIDTH, pageWidth === undefined];
  const drawing = DRAWERS[spec.kind]({ ...spec, width, paper });
  const caption = captionOf(spec, drawing.key);
  return drawSheet(drawing, { title: spec.title, titled, caption, width, ink, paper });
}
