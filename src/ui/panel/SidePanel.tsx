import './panel.css';
import { type ReactNode, Suspense } from 'react';
import { teachingOf } from '../../files/teaching.ts';
import { CommandButton } from '../../kit/CommandButton.tsx';
import { Select } from '../../kit/inputs.tsx';
import { OptionControl } from '../../kit/OptionControl.tsx';
import { shownParams, shownRun, showsGame, usePaneTitles } from '../../kit/panes.ts';
import { ParamsUnder } from '../../kit/Param.tsx';
import { lazyPart } from '../../kit/parts.tsx';
import { Section } from '../../kit/Section.tsx';
import { labNamed } from '../../labs/models.ts';
import { isFree } from '../../store/locks.ts';
import { setTarget } from '../../store/looking.ts';
import { useSlot, useStore } from '../../store/store.ts';
import { COMMANDS } from '../commands/index.ts';
import { programGroups } from '../parameterLists.ts';
import { useView } from '../useView.ts';
import { ChangeSections } from './changes/ChangeSections.tsx';
import { RunSection } from './RunSection.tsx';

const LIBRARY = { ...COMMANDS.gallery, label: 'Library' };

const ChallengeSection = lazyPart<object>(() => import('../challenges/ChallengeSection.tsx'));

function About(): ReactNode {
  const hasLibrary = useSlot(({ document }) => labNamed(document.lab).needsProgram);
  const isGame = useSlot(showsGame);
  const title = useSlot(({ document }) => document.title);
  const description = useSlot(({ document }) => document.description);
  return (
    <div className="about">
      <h2 data-testid="title">{title}</h2>
      {description && <p className="muted">{description}</p>}
      <div className="about-links">
        {hasLibrary && <CommandButton command={LIBRARY} labelled variant="quiet" />}
        <CommandButton command={COMMANDS.howItWorks} labelled variant="quiet" />
        <CommandButton command={COMMANDS.code} labelled variant="quiet" className="code-opener" />
        {isGame && <CommandButton command={COMMANDS.difficulty} labelled variant="quiet" />}
      </div>
    </div>
  );
}

const ALL = 'all';

/** Which panes the controls below it edit, and the Fork button. */
function PaneChooser(): ReactNode {
  const target = useSlot((slot) => slot.target);
  const titles = usePaneTitles();
  const choices = [
    { value: ALL, label: `All ${titles.length} panes` },
    ...titles.map((title, index) => ({ value: String(index), label: `${index + 1}. ${title}` })),
  ];
  return (
    <div className="pane-chooser row">
      {titles.length > 1 ? (
        <>
          <span className="muted">Edit</span>
          <Select
            label="Panes to edit"
            value={String(target ?? ALL)}
            choices={choices}
            onChange={(value) => setTarget(value === ALL ? undefined : Number(value))}
          />
        </>
      ) : (
        <span className="hint">Compare: fork this run, then change one thing.</span>
      )}
      <CommandButton command={COMMANDS.fork} labelled />
    </div>
  );
}

/** The sliders of the user's programs that are in use in the panes that the side panel is set to. */
function ProgramSections(): ReactNode {
  const lab = useSlot(({ session }) => session.lab);
  const params = useSlot((slot) => slot.params);
  const target = useSlot((slot) => slot.target);
  return programGroups(lab, target === undefined ? params : [params[target]]).map(
    ({ path, info }) => (
      <Section key={path} title={info?.label ?? path}>
        <ParamsUnder path={path} />
      </Section>
    ),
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
  const { options } = useView();
  const hasChallenge = useSlot(({ document }) => teachingOf(document).challenge !== undefined);
  const locked = useStore((state) => !isFree('parameters', state));
  // The controls' help states the rules too.
  const hidesControls = useStore((state) => locked && !isFree('rules', state));
  return (
    <section className="side-panel" aria-label="Parameters">
      <About />
      <Suspense>{hasChallenge && <ChallengeSection />}</Suspense>
      <PaneChooser />
      {!hidesControls && (
        <fieldset className="lockable" disabled={locked}>
          <ProgramSections />
          <LabPanel />
          <ChangeSections />
        </fieldset>
      )}
      {options.length > 0 && (
        <Section title="View">
          {options.map((option) => (
            <OptionControl key={option.id} option={option} />
          ))}
        </Section>
      )}
      <RunSection />
    </section>
  );
}
