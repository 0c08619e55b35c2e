import { FileUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { withCommas } from '../../../core/text/numbers.ts';
import { counted } from '../../../core/text/words.ts';
import type { Experiment } from '../../../experiments/design.ts';
import { metricNamed } from '../../../experiments/labels.ts';
import type { Plan } from '../../../experiments/plan.ts';
import { readFitData } from '../../../experiments/search/data.ts';
import { withStudy } from '../../../experiments/study/start.ts';
import {
  DEFAULT_BUDGET,
  type FitData,
  type Goal,
  type SearchStudy,
} from '../../../experiments/study/study.ts';
import { Button } from '../../../kit/Button.tsx';
import { FieldRow, Segmented } from '../../../kit/inputs.tsx';
import { NumberBox } from '../../../kit/NumberBox.tsx';
import { labOf } from '../../../labs/models.ts';
import { chooseCsv } from '../design/chooseCsv.ts';
import { revise } from '../design/revise.ts';

const GOAL_CHOICES = [
  { value: 'minimize', label: 'Lowest' },
  { value: 'maximize', label: 'Highest' },
  { value: 'target', label: 'Near' },
  { value: 'fit', label: 'Fit data' },
] as const;

function fittedTo({ study, until: _until, ...rest }: Experiment, text: string): Experiment {
  const data = readFitData(text, labOf(rest.document));
  const budget = study?.kind === 'search' ? study.budget : DEFAULT_BUDGET;
  return withStudy(rest, {
    kind: 'search',
    ranges: study?.ranges ?? [],
    goal: 'fit',
    budget,
    data,
  });
}

function dataText(plan: Plan, { ticks, values }: FitData): string {
  const labels = Object.keys(values).map((name) => metricNamed(plan, name).label.toLowerCase());
  return `${counted(ticks.length, 'row')} of ${labels.join(' and ')}, up to step ${withCommas(ticks[ticks.length - 1])}.`;
}

function DataChooser({ plan, data }: { readonly plan: Plan; readonly data?: FitData }): ReactNode {
  const names = plan.lab.metrics.map(({ name }) => name).join(', ');
  return (
    <>
      <Button
        icon={FileUp}
        variant={data ? 'plain' : 'primary'}
        onClick={() => chooseCsv(fittedTo)}
      >
        {data ? 'Choose other data…' : 'Choose a CSV…'}
      </Button>
      <p className="hint">
        {data
          ? dataText(plan, data)
          : `It needs a column named tick, and one for any of: ${names}. Until then, the goal stays as it was.`}
      </p>
    </>
  );
}

interface GoalEditorProps {
  readonly plan: Plan;
  readonly study: SearchStudy;
  /** What chooses the metric, which a fit does not need. */
  readonly children: ReactNode;
}

export function GoalEditor({ plan, study, children }: GoalEditorProps): ReactNode {
  // A fit is not a design until it has its data.
  const [wantsFit, setWantsFit] = useState(false);
  const shown = wantsFit ? 'fit' : study.goal;
  function choose(goal: Goal): void {
    setWantsFit(goal === 'fit');
    const { data: _data, target = 0, ...rest } = study;
    if (goal !== 'fit')
      revise(() => ({ study: { ...rest, goal, ...(goal === 'target' && { target }) } }));
  }
  return (
    <>
      <Segmented label="What to look for" value={shown} choices={GOAL_CHOICES} onChange={choose} />
      {shown === 'target' && (
        <FieldRow as="label" label="Mean to aim for">
          <NumberBox
            value={study.target}
            onCommit={(target) => revise(() => ({ study: { ...study, target } }))}
          />
        </FieldRow>
      )}
      {shown === 'fit' ? <DataChooser plan={plan} data={study.data} /> : children}
    </>
  );
}
