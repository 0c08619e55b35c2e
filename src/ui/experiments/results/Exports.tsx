import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { summaryCsv } from '../../../experiments/csv.ts';
import { Button } from '../../../kit/Button.tsx';
import { Toggle } from '../../../kit/inputs.tsx';
import { notifyError } from '../../../store/notices.ts';
import { type Theme, useTheme } from '../../../store/preferences.ts';
import { download } from '../../files/download.ts';
import { drawFigure, type FigureSpec } from '../figure/drawFigure.ts';
import { pngBlob, svgBlob } from '../figureFiles.ts';

const CSV = { type: 'text/csv' };

interface Format {
  readonly label: string;
  readonly suffix: string;
  /** Whether the experiment has anything to give in this format. By default it has. */
  suits?(spec: FigureSpec): boolean;
  make(spec: FigureSpec, theme: Theme): Blob | Promise<Blob>;
}

const FORMATS: readonly Format[] = [
  { label: 'SVG', suffix: '.svg', make: (spec, theme) => svgBlob(drawFigure(spec, theme)) },
  { label: 'PNG', suffix: '.png', make: (spec, theme) => pngBlob(drawFigure(spec, theme)) },
  {
    label: 'Trials CSV',
    suffix: '-trials.csv',
    make: ({ results }) =>
      new Blob(
        Array.from(results.csv(), (text) => new Blob([text])),
        CSV,
      ),
  },
  {
    label: 'Series CSV',
    suffix: '-series.csv',
    suits: ({ results }) => results.plan.experiment.every !== undefined,
    make: ({ results }) =>
      new Blob(
        Array.from(results.seriesCsv(), (bytes) => new Blob([bytes])),
        CSV,
      ),
  },
  {
    label: 'Summary CSV',
    suffix: '-summary.csv',
    make: ({ results, metric, summaries }) =>
      new Blob([summaryCsv(results.plan, metric.name, summaries)], CSV),
  },
];

export function Exports({ spec }: { readonly spec: FigureSpec }): ReactNode {
  const darkPage = useTheme() === 'dark';
  const [dark, setDark] = useState(false);
  // On white unless asked otherwise, because most figures go into a report.
  const theme = darkPage && dark ? 'dark' : 'light';
  async function save(format: Format): Promise<void> {
    download(await format.make(spec, theme), spec.title, format.suffix);
  }
  return (
    <div className="button-row compact" role="group" aria-label="Export">
      {darkPage && <Toggle label="Export dark" checked={dark} onChange={setDark} />}
      {FORMATS.filter((format) => format.suits?.(spec) ?? true).map((format) => (
        <Button
          key={format.label}
          icon={Download}
          onClick={() => void save(format).catch(notifyError)}
        >
          {format.label}
        </Button>
      ))}
    </div>
  );
}
