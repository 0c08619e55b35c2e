import { withCommas } from '../../../core/text/numbers.ts';
import { counted } from '../../../core/text/words.ts';
import { omissions } from '../../../experiments/wording.ts';
import type { Theme } from '../../../store/preferences.ts';
import { drawDistributions } from './distributions.ts';
import { drawHeatMap } from './heatMap.ts';
import type { FigureKind } from './layout.ts';
import { drawLines } from './lines.ts';
import type { Drawing, Scene } from './parts.ts';
import { drawSheet, SAVED_WIDTH, SHEET_COLORS } from './sheet.ts';

export interface FigureSpec extends Omit<Scene, 'width' | 'paper'> {
  readonly title: string;
  readonly kind: FigureKind;
}

const DRAWERS: Readonly<Record<FigureKind, (scene: Scene) => Drawing>> = {
  lines: drawLines,
  heat: drawHeatMap,
  distributions: drawDistributions,
};

function captionOf({ summaries, results: { plan } }: FigureSpec, key: string): string {
  const counts = summaries.map(({ n }) => n);
  const range = [...new Set([Math.min(...counts), Math.max(...counts)])].map(withCommas);
  const { steps } = plan.experiment;
  const length = `, ${plan.lab.outcome ? 'of at most' : 'measured after'} ${counted(steps ?? 0, 'step')}`;
  const trials = range.join() === '1' ? 'trial' : 'trials';
  const n = `n = ${range.join(' to ')} ${trials} a case${steps === undefined ? '' : length}.`;
  const alike = summaries.every(({ deviation }) => deviation === 0);
  const unvaried = alike && 'In each case, every seed gave the same value.';
  return [`${key}.`, n, unvaried, omissions(summaries)].filter(Boolean).join(' ');
}

/** With a `pageWidth`, the figure for the page. Without, one that stands alone in a file. */
export function drawFigure(spec: FigureSpec, theme: Theme, pageWidth?: number): SVGSVGElement {
  const { ink, paper } = SHEET_COLORS[theme];
  const [width, titled] = [pageWidth ?? SAVED_WIDTH, pageWidth === undefined];
  const drawing = DRAWERS[spec.kind]({ ...spec, width, paper });
  const caption = captionOf(spec, drawing.key);
  return drawSheet(drawing, { title: spec.title, titled, caption, width, ink, paper });
}
