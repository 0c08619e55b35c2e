import type { ReactNode } from 'react';
import { summaryCsv } from '../../../experiments/csv.ts';
import { drawFigure, type FigureSpec } from '../figure/drawFigure.ts';
import { csvFormat, ExportButtons, pictureFormats, trialsFormat } from './ExportButtons.tsx';

export function Exports({ spec }: { readonly spec: FigureSpec }): ReactNode {
  const { results, metric, summaries, title } = spec;
  const hasSeries = results.plan.experiment.every !== undefined;
  const formats = [
    ...pictureFormats((theme) => drawFigure(spec, theme)),
    trialsFormat(results),
    ...(hasSeries ? [csvFormat('Series CSV', '-series.csv', () => results.seriesCsv())] : []),
    csvFormat('Summary CSV', '-summary.csv', () => [
      summaryCsv(results.plan, metric.name, summaries),
    ]),
  ];
  return <ExportButtons title={title} formats={formats} />;
}
