import './panel.css';
import type { ReactNode } from 'react';
import { CommandButton } from '../../kit/CommandButton.tsx';
import { OptionControl } from '../../kit/OptionControl.tsx';
import { shownParams, shownRun } from '../../kit/panes.ts';
import { Section } from '../../kit/Section.tsx';
import { useSlot } from '../../store/store.ts';
import { COMMANDS } from '../commands/index.ts';
import { useView } from '../useView.ts';
import { ChangeSections } from './changes/ChangeSections.tsx';
import { PaneChooser } from './PaneChooser.tsx';
import { ProgramSections } from './ProgramSections.tsx';
import { RunSection } from './RunSection.tsx';

function About(): ReactNode {
  const title = useSlot(({ document }) => document.title);
  const description = useSlot(({ document }) => document.description);
  return (
    <div className="about">
      <h2 data-testid="title">{title}</h2>
      {description && <p className="muted">{description}</p>}
      <div className="about-links">
        <CommandButton command={COMMANDS.howItWorks} labelled variant="quiet" />
        <CommandButton command={COMMANDS.code} labelled variant="quiet" className="code-opener" />
      </div>
    </div>
  );
}

function LabPanel(): ReactNode {
  const view = useView();
  const run = useSlot(shownRun);
  const params = useSlot(shownParams);
  return <view.Panel {...{ run, params }} />;
}

/** The side panel, whose controls edit the parameters while the run goes on. */
export function SidePanel(): ReactNode {
  const view = useView();
  const options = new Set([view.beside?.option ?? [], view.options].flat());
  return (
    <section className="side-panel" aria-label="Parameters">
      <About />
      <PaneChooser />
      <ProgramSections />
      <LabPanel />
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
