import './panel.css';
import { BookOpen } from 'lucide-react';
import { type ReactNode, Suspense, useState } from 'react';
import { Button } from '../../kit/Button.tsx';
import type { LabView } from '../../kit/labView.ts';
import { OptionControl } from '../../kit/OptionControl.tsx';
import { lazyDialog } from '../../kit/parts.tsx';
import { Section } from '../../kit/Section.tsx';
import { useSlot } from '../../store/store.ts';
import { ChangeSections } from './changes/ChangeSections.tsx';
import { PaneChooser } from './PaneChooser.tsx';
import { RunSection } from './RunSection.tsx';

const ExplanationDialog = lazyDialog(() => import('../help/ExplanationDialog.tsx'));

function About({ view }: { readonly view: LabView }): ReactNode {
  const title = useSlot(({ document }) => document.title);
  const description = useSlot(({ document }) => document.description);
  const [explaining, setExplaining] = useState(false);
  return (
    <div className="about">
      <h2 data-testid="title">{title}</h2>
      {description && <p className="muted">{description}</p>}
      <Button variant="quiet" icon={BookOpen} onClick={() => setExplaining(true)}>
        How it works
      </Button>
      <Suspense>
        {explaining && <ExplanationDialog view={view} onClose={() => setExplaining(false)} />}
      </Suspense>
    </div>
  );
}

function LabPanel({ view }: { readonly view: LabView }): ReactNode {
  const run = useSlot(({ session, target }) => session.runs[target ?? 0]);
  const params = useSlot((slot) => slot.params[slot.target ?? 0]);
  return <view.Panel {...{ run, params }} />;
}

/** The parameters, edited live, between what the scenario is and how it is shown. */
export function SidePanel({ view }: { readonly view: LabView }): ReactNode {
  const options = new Set([view.beside?.option ?? [], view.options].flat());
  return (
    <section className="side-panel" aria-label="Parameters">
      <About view={view} />
      <PaneChooser />
      <LabPanel view={view} />
      <ChangeSections />
      {options.size > 0 && (
        <Section title="View">
          {[...options].map((option) => (
            <OptionControl key={option.id} option={option} />
          ))}
        </Section>
      )}
      <RunSection />
    </section>
  );
}
