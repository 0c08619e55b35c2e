import { LocateFixed, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../../kit/Button.tsx';
import type { LabView } from '../../kit/labView.ts';
import { useReadout } from '../../store/frames.ts';
import { select } from '../../store/looking.ts';
import { useSlot } from '../../store/store.ts';
import { setFollowing } from './camera.ts';

/** The live values of the agent or cell that was clicked. */
export function Inspector({ view }: { readonly view: LabView }): ReactNode {
  useReadout();
  const selection = useSlot((slot) => slot.selection);
  const runs = useSlot(({ session }) => session.runs);
  if (!selection) return null;
  const { subject, pane, follow } = selection;
  const { world } = runs[pane];
  const present = subject.locate(world) !== undefined;
  function close(): void {
    setFollowing(view, false);
    select(undefined);
  }
  return (
    <section className="inspector" aria-label="Inspector">
      <div className="inspector-head">
        <h2>{subject.title}</h2>
        <IconButton icon={X} label="Close the inspector" onClick={close} />
      </div>
      {present ? (
        <dl className="facts">
          {subject.facts(world).map(({ label, value }, index) => (
            <div key={index}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      ) : (
        <p className="muted">It is not in the world at this step.</p>
      )}
      {subject.moves && present && (
        <Button
          icon={LocateFixed}
          aria-pressed={follow}
          onClick={() => setFollowing(view, !follow)}
        >
          Follow
        </Button>
      )}
    </section>
  );
}
