import './labFormats.css';
import { FileText } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import type { Export } from '../../core/formats.ts';
import { fileName } from '../../files/names.ts';
import { Button } from '../../kit/Button.tsx';
import { titlesOf } from '../../kit/panes.ts';
import { useReadout } from '../../store/frames.ts';
import { activeSlot, type LabSlot, useSlot } from '../../store/store.ts';
import { download } from './download.ts';
import { Offer } from './Offer.tsx';

interface SaveProps {
  /** Runs the task, and shows any failure. */
  readonly save: (task: () => Promise<void>) => void;
}

/** The lab's own formats for the pane that the side panel is set to, or else the first. */
function formatsOf({ session, target = 0 }: LabSlot): readonly Export[] {
  return session.lab.files.exports?.(session.runs[target].world) ?? [];
}

function nameOf({ group, label }: Export): string {
  return group ? `${group} as ${label}` : label;
}

/** It looks the format up afresh, since a seek may have replaced the world that was on offer. */
async function saveFormat({ suffix }: Export): Promise<void> {
  const slot = activeSlot();
  const { session, document, target = 0 } = slot;
  const format = formatsOf(slot).find((each) => each.suffix === suffix);
  if (!format) return;
  const pane = session.runs.length > 1 ? `-pane-${target + 1}` : '';
  const name = fileName(document.title, `${pane}-step-${session.runs[target].world.tick}${suffix}`);
  download(new Blob([await format.write()]), name);
}

/** One thing, with a button for each of its formats. */
function Row({ formats, save }: SaveProps & { readonly formats: readonly Export[] }): ReactNode {
  const caveatId = useId();
  const caveat = [...new Set(formats.flatMap((format) => format.caveat ?? []))].join(' ');
  return (
    <div>
      <div className="button-row lab-format">
        {formats[0].group && <span>{formats[0].group}</span>}
        {formats.map((format) => (
          <Button
            key={format.suffix}
            aria-label={nameOf(format)}
            aria-describedby={format.caveat && caveatId}
            onClick={() => save(() => saveFormat(format))}
          >
            {format.label}
          </Button>
        ))}
      </div>
      {caveat && (
        <p id={caveatId} className="hint">
          {caveat}
        </p>
      )}
    </div>
  );
}

export function LabFormats({ save }: SaveProps): ReactNode {
  useReadout();
  const slot = useSlot((whole) => whole);
  const rows = new Map<string, Export[]>();
  for (const format of formatsOf(slot)) {
    const key = format.group ?? format.suffix;
    rows.set(key, [...(rows.get(key) ?? []), format]);
  }
  if (rows.size === 0) return null;
  const source =
    slot.session.runs.length > 1
      ? `the pane “${titlesOf(slot)[slot.target ?? 0]}” as it stands. For another, click its title first.`
      : 'the world as it stands.';
  return (
    <Offer icon={FileText} title="Other formats" detail={`From ${source}`}>
      {[...rows].map(([key, formats]) => (
        <Row key={key} {...{ formats, save }} />
      ))}
    </Offer>
  );
}
