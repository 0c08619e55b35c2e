import { type ReactNode, useCallback, useState } from 'react';
import type { World } from '../../core/lab.ts';
import { CommandButton } from '../../kit/CommandButton.tsx';
import { Facts } from '../../kit/Facts.tsx';
import { useReadout } from '../../store/frames.ts';
import { type LabSlot, type Subject, useSlot } from '../../store/store.ts';
import { COMMANDS } from '../commands/index.ts';

function fateOf(subject: Subject, world: World): string {
  return subject.fate?.(world) ?? 'It is not in the world at this step.';
}

function inWords(subject: Subject, world: World): string {
  const facts = subject.locate(world)
    ? subject.facts(world).map(({ label, value }) => `${label}: ${value}.`)
    : [fateOf(subject, world)];
  return [`${subject.title}.`, ...facts].join(' ');
}

/** A ref for an element that may be removed while focused. The focus then goes to the pane. */
function useFocusReturn(pane: number): (part: HTMLElement | null) => () => void {
  return useCallback(
    (part) => () => {
      if (!part?.contains(document.activeElement)) return;
      const panes = part.closest('.worlds')?.querySelectorAll<HTMLElement>('.pane-canvas');
      panes?.item(pane)?.focus();
    },
    [pane],
  );
}

interface CardProps {
  readonly selection: NonNullable<LabSlot['selection']>;
  readonly world: World;
  readonly present: boolean;
}

function Card({ selection: { subject, pane }, world, present }: CardProps): ReactNode {
  const returnFocus = useFocusReturn(pane);
  return (
    <section ref={returnFocus} className="inspector card stack" aria-label="Inspector">
      <div className="inspector-head spread">
        <h2>{subject.title}</h2>
        <CommandButton command={COMMANDS.closeInspector} />
      </div>
      {present ? (
        <Facts className="facts" facts={subject.facts(world)} />
      ) : (
        <p className="muted">{fateOf(subject, world)}</p>
      )}
      {subject.moves && present && (
        <div ref={returnFocus} className="stack">
          <CommandButton command={COMMANDS.follow} labelled />
        </div>
      )}
    </section>
  );
}

/** The live values of the agent or cell that was clicked. */
export function Inspector(): ReactNode {
  useReadout();
  const selection = useSlot((slot) => slot.selection);
  const runs = useSlot(({ session }) => session.runs);
  const subject = selection?.subject;
  const world = selection && runs[selection.pane].world;
  const present = world !== undefined && subject?.locate(world) !== undefined;
  // A screen reader hears of the subject when it is picked and when it vanishes, not at every step.
  const [said, setSaid] = useState({ subject, present, text: '' });
  if (said.subject !== subject || said.present !== present) {
    setSaid({ subject, present, text: subject && world ? inWords(subject, world) : '' });
  }
  return (
    <>
      <p className="visually-hidden" aria-live="polite">
        {said.text}
      </p>
      {selection && world && <Card {...{ selection, world, present }} />}
    </>
  );
}
