import * as Plot from '@observablehq/plot';
import { withCommas } from '../../core/numbers.ts';
import type { LabSlot } from '../../store/store.ts';
import { chartData } from '../dock/chartData.ts';
import { drawSheet } from '../experiments/figure/sheet.ts';
import { pngBlob, svgBlob } from '../experiments/figureFiles.ts';

/** Dark on white whatever the theme, because it is meant for a report. */
const PAGE = { width: 760, titled: true, ink: '#1a1e26', paper: '#ffffff' };

function drawChart(slot: LabSlot): SVGSVGElement {
  const { choice, series, marks, end } = chartData(slot);
  const { title, seed } = slot.document;
  const lines = series.map(({ ticks, values, color }) =>
    Plot.line(ticks, { x: ticks, y: values, stroke: color, strokeWidth: 1.75 }),
  );
  const drawing = {
    key: '',
    xLabel: 'Step',
    legend:
      series.length > 1
        ? series.map(({ label, color }) => ({ label, color, symbol: 'circle' as const }))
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
      y: { grid: true, nice: true, zero: true },
      marks: [Plot.ruleX(marks, { strokeOpacity: 0.4, strokeDasharray: '3 3' }), ...lines],
    },
  };
  const caption = `One run, with seed ${seed}.${marks.length > 0 ? ' Dashed lines mark edits.' : ''}`;
  return drawSheet(drawing, { ...PAGE, title, caption });
}

export async function chartFigure(slot: LabSlot, format: 'svg' | 'png'): Promise<Blob> {
  return format === 'svg' ? svgBlob(drawChart(slot)) : pngBlob(drawChart(slot));
}
