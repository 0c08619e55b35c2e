import { ChartLine, Image } from 'lucide-react';
import { type ReactNode, useCallback, useState } from 'react';
import { withMetricsFor } from '../../core/document/optionalMetrics.ts';
import { withCommas } from '../../core/text/numbers.ts';
import { csvText, numberCell, textCell } from '../../experiments/cells.ts';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import type { DialogProps } from '../../kit/dialogs.tsx';
import { Segmented } from '../../kit/inputs.tsx';
import { titlesOf } from '../../kit/panes.ts';
import { type Job, useJob } from '../../kit/useJob.tsx';
import { useLoaded } from '../../kit/useLoaded.ts';
import { loadView } from '../../labs/views.ts';
import { activeSlot, type LabSlot, useSlot } from '../../store/store.ts';
import { samplesOf } from '../dock/chartData.ts';
import { secondsPerStep } from '../dock/clock.ts';
import { download } from '../files/download.ts';
import { LabFormats } from '../files/LabFormats.tsx';
import { Offer } from '../files/Offer.tsx';
import { StandaloneOffer } from '../files/StandaloneOffer.tsx';
import { AgentsOffer } from './AgentsOffer.tsx';
import { framePicture, type Picture, picturePng } from './picture.ts';
import { VideoOffer } from './VideoOffer.tsx';

const SCALES = ['1', '2', '3', '4'].map((value) => ({ value, label: `${value}×` }));

function PictureOffer({ picture, job }: { picture: Picture; job: Job }): ReactNode {
  const [scale, setScale] = useState('2');
  const size = [picture.width, picture.height].map((side) => withCommas(side * Number(scale)));

  async function save(): Promise<void> {
    const slot = activeSlot();
    const suffix = `-step-${slot.session.tick}.png`;
    download(await picturePng(picture, slot, Number(scale)), slot.document.title, suffix);
  }
  return (
    <Offer
      icon={Image}
      title="The view"
      detail={`${picture.panels.length > 1 ? 'Every pane' : 'The world'} as it is framed now, ${picture.beside ? 'with the view beside it, ' : ''}at ${size.join(' × ')} pixels.`}
    >
      <div className="button-row">
        <Segmented label="Scale" value={scale} choices={SCALES} onChange={setScale} />
        <Button onClick={() => job.start(save)}>Save PNG</Button>
      </div>
    </Offer>
  );
}

/** Every metric at each of the chart's samples. A comparison has a `pane` column first. */
function chartCsv(slot: LabSlot): string {
  const { lab, runs } = slot.session;
  const several = runs.length > 1;
  const titles = titlesOf(slot).map((title) => (several ? [textCell(title)] : []));
  const seconds = secondsPerStep(slot);
  const { metrics } = withMetricsFor(lab, slot.session.document.panes);
  const isShown = (_: number, at: number): boolean => metrics.includes(lab.metrics[at]);
  const names = [...(seconds ? ['seconds'] : []), ...metrics.map(({ name }) => name)];
  const header = [...(several ? ['pane'] : []), 'tick', ...names];
  const rows = runs.flatMap((run, pane) =>
    samplesOf(run).map(([tick, ...values]) => [
      ...titles[pane],
      ...[tick, ...(seconds ? [tick * seconds] : []), ...values.filter(isShown)].map(numberCell),
    ]),
  );
  return csvText([header, ...rows]);
}

function saveChart(content: Blob | string, extension: string): void {
  download(content, activeSlot().document.title, `-chart.${extension}`);
}

function saveTable(): void {
  saveChart(chartCsv(activeSlot()), 'csv');
}

async function saveFigure(format: 'svg' | 'png'): Promise<void> {
  const { chartFigure } = await import('./chartFigure.ts');
  saveChart(await chartFigure(activeSlot(), format), format);
}

function ChartOffer({ job }: { readonly job: Job }): ReactNode {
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

export default function ExportDialog({ onClose }: DialogProps): ReactNode {
  const slot = useSlot((whole) => whole);
  const { lab } = slot.document;
  const { value: view } = useLoaded(useCallback(() => loadView(lab), [lab]));
  const job = useJob();
  const picture = view && framePicture(slot, view);
  return (
    <Dialog title="Export" onClose={onClose}>
      {picture && <PictureOffer picture={picture} job={job} />}
      <ChartOffer job={job} />
      <AgentsOffer job={job} />
      {picture && <VideoOffer picture={picture} job={job} />}
      <StandaloneOffer />
      <LabFormats save={(task) => job.start(task)} />
      {job.problem}
    </Dialog>
  );
}
