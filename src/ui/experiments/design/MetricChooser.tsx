import type { ReactNode } from 'react';
import { validate } from '../../../core/params/validate.ts';
import { readNumber } from '../../../core/text/numbers.ts';
import { capitalised, withUnit } from '../../../core/text/words.ts';
import { type Experiment, metricChoices, TICKS } from '../../../experiments/design.ts';
import type { Plan } from '../../../experiments/plan.ts';
import {
  formatMeasure,
  measuresOf,
  parseMeasure,
  STATISTIC_LABELS,
  STATISTICS,
  type WindowMeasure,
} from '../../../experiments/windows.ts';
import { STEPS } from '../../../files/experiment.ts';
import { FieldRow, Select } from '../../../kit/inputs.tsx';
import { TextBox } from '../../../kit/NumberBox.tsx';
import { Count } from './Count.tsx';
import { revise } from './revise.ts';

const TAKES = [
  { value: 'last', label: 'At the end' } as const,
  ...STATISTICS.map((value) => ({ value, label: capitalised(STATISTIC_LABELS[value]) })),
];

/** Shows a measure. If the trials already record it, they are kept and need not run again. */
function showing({ metrics }: Plan, measure: WindowMeasure): Partial<Experiment> {
  const metric = formatMeasure(measure);
  const windows = metrics.map(({ name }) => name).filter(parseMeasure);
  return { metric, measures: windows.includes(metric) ? windows : measuresOf(measure) };
}

function WindowEditor({ plan, measure }: { plan: Plan; measure: WindowMeasure }): ReactNode {
  function lastStep(text: string): number | undefined {
    if (text.trim() === '') return undefined;
    return validate(STEPS, readNumber(text, { integer: true }), 'To step');
  }
  return (
    <>
      <Count
        label="From step"
        value={measure.from}
        changes={(from) => showing(plan, { ...measure, from: validate(STEPS, from, 'From step') })}
      />
      <FieldRow as="label" label="To step">
        <TextBox
          className="number-box"
          inputMode="numeric"
          placeholder="the end"
          value={String(measure.to ?? '')}
          onCommit={(text) => revise(() => showing(plan, { ...measure, to: lastStep(text) }))}
        />
      </FieldRow>
    </>
  );
}

/** Chooses the experiment's metric: at the end of a trial, or over a window of its steps. */
export function MetricChooser({ plan }: { readonly plan: Plan }): ReactNode {
  const { lab, experiment } = plan;
  const measure = parseMeasure(experiment.metric);
  const metric = measure?.metric ?? experiment.metric;
  const choices = new Set([
    ...metricChoices(lab, experiment.until),
    ...(metric === TICKS.name ? [TICKS] : []),
  ]);
  const recorded = plan.windows.find((each) => each.metric === metric) ?? { metric, from: 0 };

  function choose(name: string): Partial<Experiment> {
    return measure && name !== TICKS.name
      ? showing(plan, { ...measure, metric: name })
      : { metric: name };
  }
  return (
    <>
      <Select
        label="Metric"
        value={metric}
        choices={[...choices].map((each) => ({ value: each.name, label: withUnit(each) }))}
        onChange={(name) => revise(() => choose(name))}
      />
      {metric !== TICKS.name && (
        <Select
          label="Which value of it"
          value={measure?.statistic ?? 'last'}
          choices={TAKES}
          onChange={(statistic) =>
            revise(() =>
              statistic === 'last'
                ? { metric }
                : showing(plan, { ...(measure ?? recorded), statistic }),
            )
          }
        />
      )}
      {measure && <WindowEditor plan={plan} measure={measure} />}
    </>
  );
}
