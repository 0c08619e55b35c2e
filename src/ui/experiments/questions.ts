import { ChartArea, ChartBar, type LucideIcon, Scale, Timer, Trophy } from 'lucide-react';
import { DEFAULT_STEPS, type Experiment, TICKS } from '../../experiments/design.ts';
import { Plan } from '../../experiments/plan.ts';
import {
  followedMetric,
  suggestedCondition,
  suggestedEvery,
} from '../../experiments/suggestions.ts';
import { measuresOf } from '../../experiments/windows.ts';
import { askSearch, askSensitivity, withoutStudy } from './study/start.ts';

/** Something that a user may want to know, and the experiment that finds it out. */
export interface Question {
  readonly title: string;
  readonly icon: LucideIcon;
  /** What the user gives, and what comes of it. */
  readonly help: string;
  /** Where several fit an experiment, the last of them is its question. */
  fits(experiment: Experiment): boolean;
  /** The experiment that asks this of the same scenario and cases. */
  ask(experiment: Experiment): Experiment;
}

/** The experiment without what any one question adds to it. */
function plain(experiment: Experiment): Experiment {
  const plan = new Plan(experiment);
  const { until: _until, every: _every, measures: _measures, ...rest } = withoutStudy(experiment);
  const isTimed = experiment.metric === TICKS.name && plan.lab.outcome !== undefined;
  return { ...rest, metric: isTimed ? TICKS.name : followedMetric(plan) };
}

function askUntil(given: Experiment): Experiment {
  const experiment = plain(given);
  const plan = new Plan(experiment);
  const until = given.until ?? suggestedCondition(plan, followedMetric(plan));
  return { ...experiment, until, metric: TICKS.name };
}

function askSeries(given: Experiment): Experiment {
  const experiment = plain(given);
  const metric = followedMetric(new Plan(given));
  const { steps = DEFAULT_STEPS } = experiment;
  const measures = measuresOf({ metric, from: 0 });
  return { ...experiment, metric, measures, every: suggestedEvery(steps) };
}

export const QUESTIONS: readonly Question[] = [
  {
    title: 'What difference does it make?',
    icon: Scale,
    help: 'Vary a parameter or two, or list your own cases, and compare how they end.',
    fits: () => true,
    ask: plain,
  },
  {
    title: 'How long does it take?',
    icon: Timer,
    help: 'Say what you are waiting for, and see the share of runs that have got there by each step.',
    fits: ({ until }) => until !== undefined,
    ask: askUntil,
  },
  {
    title: 'What happens over time?',
    icon: ChartArea,
    help: 'Follow a measurement through many runs: its mean, its spread and its peak.',
    fits: ({ every }) => every !== undefined,
    ask: askSeries,
  },
  {
    title: 'Which parameter matters?',
    icon: ChartBar,
    help: 'Give ranges for several parameters, and see how much each one decides, and how much is chance.',
    fits: ({ study }) => study?.kind === 'sensitivity',
    ask: askSensitivity,
  },
  {
    title: 'What is best?',
    icon: Trophy,
    help: 'Search the ranges for the lowest or highest result, or for the closest fit to your own data.',
    fits: ({ study }) => study?.kind === 'search',
    ask: askSearch,
  },
];

export function questionOf(experiment: Experiment): Question {
  return QUESTIONS.findLast((question) => question.fits(experiment)) ?? QUESTIONS[0];
}
