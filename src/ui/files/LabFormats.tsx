import { FileText } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import type { Export } from '../../core/formats.ts';
import { Button } from '../../kit/Button.tsx';
import { shownPane, shownRun, titlesOf } from '../../kit/panes.ts';
import { useReadout } from '../../store/frames.ts';
import { activeSlot, type LabSlot, useSlot } from '../../store/store.ts';
import { download } from './download.ts';
import { Offer } from './Offer.tsx';

export interface SaveProps {
  /** Runs the task, and shows any failure. */
  readonly save: (task: () => Promise<void>) => void;
}

function formatsOf(slot: LabSlot): readonly Export[] {
  return slot.session.lab.files.exports?.(shownRun(slot).world) ?? [];
}

function nameOf({ group, label }: Export): string {
  return group ? `${group} as ${label}` : label;
}

/** Looks the format up again, since a seek may have replaced the world since the button was drawn. */
async function saveFormat({ suffix }: Export): Promise<void> {
  const slot = activeSlot();
  const format = formatsOf(slot).find((each) => each.suffix === suffix);
  if (!format) return;
  const pane = slot.params.length > 1 ? `-pane-${shownPane(slot) + 1}` : '';
  const ending = `${pane}-step-${shownRun(slot).world.tick}${suffix}`;
  download(new Blob([await format.write()]), slot.document.title, ending);
}

/** One thing to export, such as the heights, with a button for each format. */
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
      ? `the pane “${titlesOf(slot)[shownPane(slot)]}” as it is now. For another, click its title first.`
      : 'the world as it is now.';
  return (
    <Offer icon={FileText} title="Other formats" detail={`From ${source}`}>
      {[...rows].map(([key, formats]) => (
        <Row key={key} {...{ formats, save }} />
      ))}
    </Offer>
  );
}
