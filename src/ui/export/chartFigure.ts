import * as Plot from '@observablehq/plot';
import { withCommas } from '../../core/text/numbers.ts';
import type { LabView } from '../../kit/labView.ts';
import { loadView } from '../../labs/views.ts';
import type { LabSlot } from '../../store/store.ts';
import { chartData, lineColors } from '../dock/chartData.ts';
import { domainOf } from '../experiments/figure/parts.ts';
import { drawSheet, SAVED_WIDTH, SHEET_COLORS } from '../experiments/figure/sheet.ts';
import { pngBlob, svgBlob } from '../experiments/figureFiles.ts';

/** Dark on white whatever the theme, because it is meant for a report. */
const PAGE = { width: SAVED_WIDTH, titled: true, ...SHEET_COLORS.light };

function drawChart(slot: LabSlot, view: LabView): SVGSVGElement {
  const { choice, series, marks, end } = chartData(slot);
  const { title, seed } = slot.document;
  const colors = lineColors(slot, view, 'light');
  const lines = series.map(({ ticks, values }, at) =>
    Plot.line(ticks, { x: ticks, y: values, stroke: colors[at], strokeWidth: 1.75 }),
  );
  const drawing = {
    key: '',
    xLabel: 'Step',
    legend:
      series.length > 1
        ? series.map(({ label }, at) => ({ label, color: colors[at], symbol: 'circle' as const }))
        : [],
    yLabel: choice.metrics.length === 1 ? choice.label : undefined,
    options: {
      height: 360,
      marginBottom: 42,
      x: {
        domain: [0, Math.max(1, end)],
        line: true,
        ticks: Math.min(8, Math.max(1, end)),
        tickFormat: withCommas,
      },
      y: {
        grid: true,
        nice: true,
        domain: domainOf([0, ...series.flatMap(({ values }) => values)]),
      },
      marks: [Plot.ruleX(marks, { strokeOpacity: 0.4, strokeDasharray: '3 3' }), ...lines],
    },
  };
  const caption = `One run, with seed ${seed}.${marks.length > 0 ? ' Dashed lines mark events and edits.' : ''}`;
  return drawSheet(drawing, { ...PAGE, title, caption });
}

export async function chartFigure(slot: LabSlot, format: 'svg' | 'png'): Promise<Blob> {
  const figure = drawChart(slot, await loadView(slot.document.lab));
  return format === 'svg' ? svgBlob(figure) : pngBlob(figure);
}
