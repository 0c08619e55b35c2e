import { ChartLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { fileName } from '../../files/names.ts';
import { Button } from '../../kit/Button.tsx';
import { activeSlot } from '../../store/store.ts';
import { download } from '../files/download.ts';
import { Offer } from '../files/Offer.tsx';
import type { Job } from '../files/useJob.tsx';
import { chartCsv } from './chartCsv.ts';

function saveChart(content: Blob, extension: string): void {
  download(content, fileName(activeSlot().document.title, `-chart.${extension}`));
}

function saveTable(): void {
  saveChart(new Blob([chartCsv(activeSlot())], { type: 'text/csv' }), 'csv');
}

async function saveFigure(format: 'svg' | 'png'): Promise<void> {
  const { chartFigure } = await import('./chartFigure.ts');
  saveChart(await chartFigure(activeSlot(), format), format);
}

export function ChartOffer({ job }: { readonly job: Job }): ReactNode {
  return (
    <Offer
      icon={ChartLine}
      title="The chart"
      detail="A figure of what it shows now, or a table of every measurement at its sampled steps."
    >
      <div className="button-row">
        <Button onClick={() => job.start(() => saveFigure('svg'))}>Figure as SVG</Button>
        <Button onClick={() => job.start(() => saveFigure('png'))}>Figure as PNG</Button>
        <Button onClick={() => job.start(saveTable)}>Save CSV</Button>
      </div>
    </Offer>
  );
}
