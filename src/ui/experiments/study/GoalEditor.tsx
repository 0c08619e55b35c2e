import { FileUp } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { InputError, within } from '../../../core/errors.ts';
import { BYTE_LIMIT, MAX_BYTES } from '../../../core/limits.ts';
import { textOf } from '../../../core/text/decode.ts';
import { withCommas } from '../../../core/text/numbers.ts';
import { counted } from '../../../core/text/words.ts';
import { metricNamed } from '../../../experiments/labels.ts';
import type { Plan } from '../../../experiments/plan.ts';
import { readFitData } from '../../../experiments/search/data.ts';
import { withStudy } from '../../../experiments/study/start.ts';
import type { FitData, Goal, SearchStudy } from '../../../experiments/study/study.ts';
import { Button } from '../../../kit/Button.tsx';
import { Segmented } from '../../../kit/inputs.tsx';
import { notifyError } from '../../../store/notices.ts';
import { replaceExperiment, revise } from '../design/revise.ts';

const GOAL_CHOICES = [
  { value: 'minimize', label: 'Lowest' },
  { value: 'maximize', label: 'Highest' },
  { value: 'fit', label: 'Fit to data' },
] as const;

async function fitTo(file: File, { lab }: Plan): Promise<void> {
  if (file.size > MAX_BYTES) throw new InputError(`${file.name} is over the ${BYTE_LIMIT}`);
  const text = textOf(new Uint8Array(await file.arrayBuffer()));
  const data = within(file.name, () => readFitData(text, lab));
  replaceExperiment((experiment) => {
    const { study, until: _until, ...rest } = experiment;
    if (study?.kind !== 'search') return experiment;
    return withStudy(rest, { ...study, goal: 'fit', data });
  });
}

function dataText(plan: Plan, { ticks, values }: FitData): string {
  const labels = Object.keys(values).map((name) => metricNamed(plan, name).label.toLowerCase());
  return `${counted(ticks.length, 'row')} of ${labels.join(' and ')}, up to step ${withCommas(ticks[ticks.length - 1])}.`;
}

function DataChooser({ plan, data }: { readonly plan: Plan; readonly data?: FitData }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const names = plan.lab.metrics.map(({ name }) => name).join(', ');
  return (
    <>
      <Button
        icon={FileUp}
        variant={data ? 'plain' : 'primary'}
        onClick={() => input.current?.click()}
      >
        {data ? 'Choose other data…' : 'Choose a CSV…'}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        aria-label="Data to fit"
        accept=".csv,.tsv,.txt"
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) fitTo(file, plan).catch(notifyError);
          // So that the same file can be chosen again once it is mended.
          target.value = '';
        }}
      />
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
    const { data: _data, ...rest } = study;
    if (goal !== 'fit') revise(() => ({ study: { ...rest, goal } }));
  }
  return (
    <>
      <Segmented label="What to look for" value={shown} choices={GOAL_CHOICES} onChange={choose} />
      {shown === 'fit' ? <DataChooser plan={plan} data={study.data} /> : children}
    </>
  );
}
