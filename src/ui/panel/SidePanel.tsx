import './panel.css';
import type { ReactNode } from 'react';
import { CommandButton } from '../../kit/CommandButton.tsx';
import type { LabView } from '../../kit/labView.ts';
import { OptionControl } from '../../kit/OptionControl.tsx';
import { Section } from '../../kit/Section.tsx';
import { useSlot } from '../../store/store.ts';
import { COMMANDS } from '../commands/index.ts';
import { ChangeSections } from './changes/ChangeSections.tsx';
import { PaneChooser } from './PaneChooser.tsx';
import { RunSection } from './RunSection.tsx';

function About(): ReactNode {
  const title = useSlot(({ document }) => document.title);
  const description = useSlot(({ document }) => document.description);
  return (
    <div className="about">
      <h2 data-testid="title">{title}</h2>
      {description && <p className="muted">{description}</p>}
      <CommandButton command={COMMANDS.howItWorks} labelled variant="quiet" />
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
      <About />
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
