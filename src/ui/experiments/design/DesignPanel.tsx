import { type ReactNode, useMemo } from 'react';
import { validate } from '../../../core/params/validate.ts';
import { counted, withUnit } from '../../../core/text/words.ts';
import { type Experiment, metricChoices, TICKS } from '../../../experiments/design.ts';
import { STEPS, TRIALS } from '../../../files/experiment.ts';
import { Plan } from '../../../experiments/plan.ts';
import { SCENARIO } from '../../../files/format.ts';
import { FieldRow, Select, Toggle } from '../../../kit/inputs.tsx';
import { NumberBox, TextBox } from '../../../kit/NumberBox.tsx';
import { Section } from '../../../kit/Section.tsx';
import { CasesSection } from './CasesSection.tsx';
import { freeParameters, valueText } from './parameters.ts';
import { revise } from './revise.ts';
import { VarySection } from './VarySection.tsx';

/** Steps: what the limit starts at when it is turned on in a lab with a goal. */
const FIRST_LIMIT = 10_000;

const MOST_FIXED_SHOWN = 16;

interface CountProps {
  readonly label: string;
  readonly value: number;
  readonly changes: (value: number) => Partial<Experiment>;
}

function Count({ label, value, changes }: CountProps): ReactNode {
  return (
    <FieldRow as="label" label={label}>
      <NumberBox integer value={value} onCommit={(next) => revise(() => changes(next))} />
    </FieldRow>
  );
}

function TrialsSection({ plan: { lab, experiment } }: { readonly plan: Plan }): ReactNode {
  const { document, metric, trials, steps } = experiment;
  const metrics = new Set([...metricChoices(lab), ...(metric === TICKS.name ? [TICKS] : [])]);
  return (
    <Section title="Measure">
      <Select
        label="Metric"
        value={metric}
        choices={[...metrics].map((each) => ({ value: each.name, label: withUnit(each) }))}
        onChange={(name) => revise(() => ({ metric: name }))}
      />
      <Count
        label="Trials for each case"
        value={trials}
        changes={(count) => ({ trials: validate(TRIALS, count, 'Trials') })}
      />
      {lab.outcome && (
        <Toggle
          label="Stop trials that take too long"
          checked={steps !== undefined}
          onChange={(on) => revise(() => ({ steps: on ? FIRST_LIMIT : undefined }))}
        />
      )}
      {steps !== undefined && (
        <Count
          label="Step limit"
          value={steps}
          changes={(count) => ({ steps: validate(STEPS, count, 'Step limit') })}
        />
      )}
      <Count
        label="First seed"
        value={document.seed}
        changes={(seed) => ({
          document: { ...document, seed: validate(SCENARIO.shape.seed.unwrap(), seed, 'Seed') },
        })}
      />
    </Section>
  );
}

function ScenarioSection({ plan }: { readonly plan: Plan }): ReactNode {
  const { document } = plan.experiment;
  const fixed = useMemo(() => freeParameters(plan).slice(0, MOST_FIXED_SHOWN), [plan]);
  const placements = Math.max(...document.panes.map(({ setup }) => setup.placements.length));
  const events = Math.max(...document.panes.map((pane) => pane.events.length));
  return (
    <Section title={`${plan.lab.title} scenario`}>
      <TextBox
        aria-label="Title"
        maxLength={200}
        value={document.title}
        onCommit={(text) =>
          revise(() => ({ document: { ...document, title: text.trim() || document.title } }))
        }
      />
      <TextBox
        aria-label="Description"
        placeholder="Description"
        maxLength={SCENARIO.shape.description.unwrap().maxLength ?? undefined}
        value={document.description}
        onCommit={(text) => revise(() => ({ document: { ...document, description: text.trim() } }))}
      />
      <dl className="design-fixed facts">
        {fixed.map(({ value: path, label }) => (
          <div key={path}>
            <dt>{label}</dt>
            <dd>{valueText(plan, path)}</dd>
          </div>
        ))}
      </dl>
      {placements > 0 && (
        <p className="hint">Trials start with {counted(placements, 'change')} made by hand.</p>
      )}
      {events > 0 && (
        <p className="hint">Every trial has the scenario’s {counted(events, 'event')}.</p>
      )}
    </Section>
  );
}

export function DesignPanel({ experiment }: { readonly experiment: Experiment }): ReactNode {
  const plan = useMemo(() => new Plan(experiment), [experiment]);
  return (
    <section className="experiment-design" aria-label="Design">
      <TrialsSection plan={plan} />
      <VarySection plan={plan} />
      <CasesSection plan={plan} />
      <ScenarioSection plan={plan} />
    </section>
  );
}
