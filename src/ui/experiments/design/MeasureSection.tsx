import type { ReactNode } from 'react';
import { SEED } from '../../../core/params/fields.ts';
import { validate } from '../../../core/params/validate.ts';
import type { Experiment } from '../../../experiments/design.ts';
import type { Plan } from '../../../experiments/plan.ts';
import { parseMeasure } from '../../../experiments/windows.ts';
import { EVERY, STEPS, TRIALS } from '../../../files/experiment.ts';
import { Toggle } from '../../../kit/inputs.tsx';
import { Section } from '../../../kit/Section.tsx';
import { Count } from './Count.tsx';
import { MetricChooser } from './MetricChooser.tsx';
import { revise } from './revise.ts';
import { UntilEditor } from './UntilEditor.tsx';

/** Steps: what the limit starts at when it is turned on in a lab with a goal. */
const FIRST_LIMIT = 10_000;

/** Sets the step limit, and drops any recorded window that would end after it. */
function limitedTo({ measures }: Experiment, steps: number): Partial<Experiment> {
  const fits = (name: string): boolean => {
    const { from = 0, to = from } = parseMeasure(name) ?? {};
    return to <= steps;
  };
  return { steps, ...(measures && { measures: measures.filter(fits) }) };
}

export function StepLimit({ plan: { lab, experiment } }: { readonly plan: Plan }): ReactNode {
  const { steps } = experiment;
  return (
    <>
      {lab.outcome && (
        <Toggle
          label="Stop trials that take too long"
          checked={steps !== undefined}
          onChange={(on) =>
            revise(() => (on ? limitedTo(experiment, FIRST_LIMIT) : { steps: undefined }))
          }
        />
      )}
      {steps !== undefined && (
        <Count
          label="Step limit"
          value={steps}
          changes={(count) => limitedTo(experiment, validate(STEPS, count, 'Step limit'))}
        />
      )}
    </>
  );
}

export function FirstSeed({
  experiment: { document },
}: {
  readonly experiment: Experiment;
}): ReactNode {
  return (
    <Count
      label="First seed"
      value={document.seed}
      changes={(seed) => ({
        document: { ...document, seed: validate(SEED, seed, 'Seed') },
      })}
    />
  );
}

export function MeasureSection({ plan }: { readonly plan: Plan }): ReactNode {
  const { experiment } = plan;
  const { trials, until, every } = experiment;
  return (
    <Section title="Measure">
      {until && <UntilEditor plan={plan} until={until} />}
      <MetricChooser plan={plan} />
      {every !== undefined && (
        <Count
          label="Steps between samples"
          value={every}
          changes={(count) => ({ every: validate(EVERY, count, 'Steps between samples') })}
        />
      )}
      <Count
        label="Trials for each case"
        value={trials}
        changes={(count) => ({ trials: validate(TRIALS, count, 'Trials') })}
      />
      <StepLimit plan={plan} />
      <FirstSeed experiment={experiment} />
    </Section>
  );
}
