import './present.css';
import type { ReactNode } from 'react';
import type { Shown } from '../../files/embed.ts';
import { shownRun, usePaneTitles } from '../../kit/panes.ts';
import { NamedParam } from '../../kit/Param.tsx';
import { isFree } from '../../store/locks.ts';
import { useSlot, useStore } from '../../store/store.ts';
import { History } from '../dock/Dock.tsx';
import { Readouts } from '../dock/Readouts.tsx';
import { useView } from '../useView.ts';

/** In a comparison, a lab's own results say more than a table of readouts. */
function ChosenReadouts({ names }: { readonly names: readonly string[] }): ReactNode {
  const { Results } = useView();
  const runs = useSlot(({ session }) => session.runs);
  const titles = usePaneTitles();
  return (
    <section className="shown-readouts" aria-label="Readouts">
      {Results && runs.length > 1 ? <Results {...{ runs, titles }} /> : <Readouts only={names} />}
    </section>
  );
}

function LabActions(): ReactNode {
  const { Actions } = useView();
  const run = useSlot(shownRun);
  return Actions && <Actions run={run} />;
}

interface ShownPartsProps {
  readonly shown: Shown;
  readonly heading?: ReactNode;
}

/** The chosen parts of an embed or a presentation, each in its place in the workspace's grid. */
export default function ShownParts({ shown, heading }: ShownPartsProps): ReactNode {
  const locked = useStore((state) => !isFree('parameters', state));
  return (
    <>
      {shown.chart && <History />}
      <div className="shown">
        {heading}
        {shown.readouts.length > 0 && <ChosenReadouts names={shown.readouts} />}
        <fieldset className="shown-sliders lockable" disabled={locked}>
          {shown.actions && <LabActions />}
          {shown.sliders.map((path) => (
            <NamedParam key={path} path={path} />
          ))}
        </fieldset>
      </div>
    </>
  );
}
