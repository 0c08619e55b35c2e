import type { ReactNode } from 'react';
import { validate } from '../../../core/params/validate.ts';
import { TICKS } from '../../../experiments/design.ts';
import type { Plan } from '../../../experiments/plan.ts';
import { trialsInSample } from '../../../experiments/sensitivity/sampling.ts';
import { dataOf, type Study } from '../../../experiments/study/study.ts';
import { followedMetric, suggestedCondition } from '../../../experiments/suggestions.ts';
import { BUDGET, SAMPLES } from '../../../files/study.ts';
import { Toggle } from '../../../kit/inputs.tsx';
import { Section } from '../../../kit/Section.tsx';
import { Count } from '../design/Count.tsx';
import { FirstSeed, StepLimit } from '../design/MeasureSection.tsx';
import { MetricChooser } from '../design/MetricChooser.tsx';
import { revise } from '../design/revise.ts';
import { UntilEditor } from '../design/UntilEditor.tsx';
import { GoalEditor } from './GoalEditor.tsx';
import { RangesSection } from './RangesSection.tsx';

function Measure({ plan }: { readonly plan: Plan }): ReactNode {
  const { until } = plan.experiment;
  const metric = followedMetric(plan);
  return (
    <>
      <MetricChooser plan={plan} />
      <Toggle
        label="End trials on a condition"
        checked={until !== undefined}
        onChange={(on) =>
          revise(() =>
            on
              ? { until: suggestedCondition(plan, metric), metric: TICKS.name }
              : { until: undefined, metric },
          )
        }
      />
      {until && <UntilEditor plan={plan} until={until} />}
    </>
  );
}

/** The design panel's sections for a question about ranges. */
export function StudySections({
  plan,
  study,
}: {
  readonly plan: Plan;
  readonly study: Study;
}): ReactNode {
  return (
    <>
      <Section title={study.kind === 'search' ? 'Look for' : 'Measure'}>
        {study.kind === 'search' ? (
          <GoalEditor plan={plan} study={study}>
            <Measure plan={plan} />
          </GoalEditor>
        ) : (
          <Measure plan={plan} />
        )}
      </Section>
      <RangesSection plan={plan} study={study} />
      <Section title="Trials">
        {study.kind === 'search' ? (
          <Count
            label="Trials to spend"
            value={study.budget}
            changes={(count) => ({
              study: { ...study, budget: validate(BUDGET, count, 'Trials to spend') },
            })}
          />
        ) : (
          <>
            <Count
              label="Samples"
              value={study.samples}
              changes={(count) => ({
                study: { ...study, samples: validate(SAMPLES, count, 'Samples') },
              })}
            />
            <p className="hint">
              Each is {trialsInSample(study.ranges.length)} trials. More samples give narrower
              intervals.
            </p>
          </>
        )}
        {!dataOf(study) && <StepLimit plan={plan} />}
        <FirstSeed experiment={plan.experiment} />
      </Section>
    </>
  );
}
