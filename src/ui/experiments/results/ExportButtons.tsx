import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Results } from '../../../experiments/results.ts';
import { Button } from '../../../kit/Button.tsx';
import { Toggle } from '../../../kit/inputs.tsx';
import { notifyError } from '../../../store/notices.ts';
import { type Theme, useTheme } from '../../../store/preferences.ts';
import { download } from '../../files/download.ts';
import { pngBlob, svgBlob } from '../figureFiles.ts';
import type { Draw } from './FigureBox.tsx';

export interface Format {
  readonly label: string;
  readonly suffix: string;
  make(theme: Theme): Blob | Promise<Blob>;
}

export function pictureFormats(draw: Draw): Format[] {
  return [
    { label: 'SVG', suffix: '.svg', make: (theme) => svgBlob(draw(theme)) },
    { label: 'PNG', suffix: '.png', make: (theme) => pngBlob(draw(theme)) },
  ];
}

export function csvFormat(label: string, suffix: string, pieces: () => Iterable<BlobPart>): Format {
  const make = (): Blob =>
    new Blob(
      Array.from(pieces(), (piece) => new Blob([piece])),
      { type: 'text/csv' },
    );
  return { label, suffix, make };
}

export function trialsFormat(results: Results): Format {
  return csvFormat('Trials CSV', '-trials.csv', () => results.csv());
}

interface ExportButtonsProps {
  readonly title: string;
  readonly formats: readonly Format[];
}

export function ExportButtons({ title, formats }: ExportButtonsProps): ReactNode {
  const darkPage = useTheme() === 'dark';
  const [dark, setDark] = useState(false);
  // On white unless asked otherwise, because most figures go into a report.
  const theme = darkPage && dark ? 'dark' : 'light';
  async function save(format: Format): Promise<void> {
    download(await format.make(theme), title, format.suffix);
  }
  return (
    <div className="button-row compact" role="group" aria-label="Export">
      {darkPage && <Toggle label="Export dark" checked={dark} onChange={setDark} />}
      {formats.map((format) => (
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
