import {
  ChartArea,
  ChartSpline,
  Grid3x3,
  History,
  type LucideIcon,
  Rows3,
  Timer,
} from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { counted } from '../../core/text/words.ts';
import type { Experiment } from '../../experiments/design.ts';
import { readExperiment } from '../../files/experiment.ts';
import { experimentOn } from '../../experiments/fromScenario.ts';
import { Plan } from '../../experiments/plan.ts';
import { openExperiment } from '../../store/documents.ts';
import { tryOrNotify } from '../../store/notices.ts';
import { noticeOfLostEvents } from '../../store/restarts.ts';
import { activeSlot, useSlot } from '../../store/store.ts';
import { type FigureKind, layoutOf } from './figure/layout.ts';
import { Heading } from './Heading.tsx';
import { type Question, questionOf, QUESTIONS } from './questions.ts';
import { singleClick } from './singleClick.ts';
import { useSweeps } from './sweep.ts';

const FILES = import.meta.glob('/scenarios/experiment-*.json', { eager: true, import: 'default' });

let presets: readonly Plan[] | undefined;

/** Those of the lab on show come first. */
function presetsFor(lab: string): Plan[] {
  presets ??= Object.values(FILES).map((json) => new Plan(readExperiment(json)));
  return presets.toSorted((a, b) => Number(b.lab.name === lab) - Number(a.lab.name === lab));
}

const ICONS: Readonly<Record<FigureKind, LucideIcon>> = {
  lines: ChartSpline,
  heat: Grid3x3,
  distributions: Rows3,
  finished: Timer,
  series: ChartArea,
};

interface CardProps {
  readonly icon: LucideIcon;
  readonly title: string;
  readonly facts?: string;
  readonly children: string;
  readonly onClick: () => void;
}

function Card({ icon: Icon, title, facts, children, onClick }: CardProps): ReactNode {
  const details = useId();
  return (
    <li>
      <button
        type="button"
        className="card"
        aria-label={title}
        aria-describedby={details}
        onClick={singleClick(onClick)}
      >
        <Icon aria-hidden />
        <strong>{title}</strong>
        <span id={details}>
          <span>{children}</span> {facts && <span className="hint">{facts}</span>}
        </span>
      </button>
    </li>
  );
}

function fromLab(): Experiment {
  const { document, session } = activeSlot();
  noticeOfLostEvents(activeSlot(), 'the trials leave it out')();
  return experimentOn({ ...document, description: '' }, session.tick);
}

function ask(question: Question): void {
  tryOrNotify(() => openExperiment({ experiment: question.ask(fromLab()) }));
}

export function StartPage(): ReactNode {
  const lab = useSlot(({ session }) => session.lab);
  const { title, panes } = useSlot(({ document }) => document);
  const sweeps = useSweeps((state) => state.sweeps);
  return (
    <div className="experiment-start stack">
      <div>
        <Heading>Experiments</Heading>
        <p className="muted">
          One run is one sample. An experiment repeats it over many seeds, and shows how sure you
          can be.
        </p>
      </div>
      <div>
        <h3>What do you want to know?</h3>
        <p className="muted">
          About {lab.title} · {title}
          {panes.length > 1 && `, whose ${panes.length} panes become the cases`}.{' '}
          <button
            type="button"
            className="experiment-link"
            onClick={singleClick(() => openExperiment({ experiment: fromLab() }))}
          >
            Start from the current scenario
          </button>{' '}
          if you would rather choose as you go.
        </p>
      </div>
      <ul className="experiment-cards">
        {QUESTIONS.map((question) => (
          <Card
            key={question.title}
            icon={question.icon}
            title={question.title}
            onClick={() => ask(question)}
          >
            {question.help}
          </Card>
        ))}
        {sweeps.map(({ id, experiment, count, stopper }, at) => (
          <Card
            key={id}
            icon={History}
            title={at === 0 ? 'Back to the last experiment' : 'Back to the one before it'}
            facts={`${counted(count, 'trial')} ${stopper ? 'so far' : 'run'}`}
            onClick={() => openExperiment({ id, experiment })}
          >
            {experiment.document.title}
          </Card>
        ))}
      </ul>
      <h3>Run one with a click</h3>
      <ul className="experiment-cards">
        {presetsFor(lab.name).map((plan) => (
          <Card
            key={plan.experiment.document.title}
            icon={plan.points ? questionOf(plan.experiment).icon : ICONS[layoutOf(plan).kinds[0]]}
            title={plan.experiment.document.title}
            facts={`${plan.lab.title} · ${counted(plan.rowCount, 'trial')}`}
            onClick={() => openExperiment({ experiment: plan.experiment, run: true })}
          >
            {plan.experiment.document.description}
          </Card>
        ))}
      </ul>
    </div>
  );
}
