import type { ReactNode } from 'react';
import { validate } from '../../../core/params/validate.ts';
import { withUnit } from '../../../core/text/words.ts';
import { COMPARISONS, type Condition } from '../../../experiments/condition.ts';
import type { Plan } from '../../../experiments/plan.ts';
import { suggestedCondition } from '../../../experiments/suggestions.ts';
import { COMPARISON_WORDS } from '../../../experiments/wording.ts';
import { STEPS } from '../../../files/experiment.ts';
import { Select } from '../../../kit/inputs.tsx';
import { NumberBox } from '../../../kit/NumberBox.tsx';
import { Count } from './Count.tsx';
import { revise } from './revise.ts';

interface UntilEditorProps {
  readonly plan: Plan;
  readonly until: Condition;
}

export function UntilEditor({ plan, until }: UntilEditorProps): ReactNode {
  const change = (part: Partial<Condition>): void =>
    revise(() => ({ until: { ...until, ...part } }));
  const hasEvents = plan.experiment.document.panes.some(({ events }) => events.length > 0);
  return (
    <div className="design-entry stack" role="group" aria-label="Condition">
      <strong>A trial is finished when</strong>
      <Select
        label="What to wait for"
        value={until.metric}
        choices={plan.lab.metrics.map((each) => ({ value: each.name, label: withUnit(each) }))}
        onChange={(metric) => change(suggestedCondition(plan, metric))}
      />
      <div className="design-row row">
        <Select
          label="Comparison"
          value={until.comparison}
          choices={COMPARISONS.map((value) => ({ value, label: COMPARISON_WORDS[value] }))}
          onChange={(comparison) => change({ comparison })}
        />
        <NumberBox
          aria-label="Value to reach"
          value={until.value}
          onCommit={(value) => change({ value })}
        />
      </div>
      {(hasEvents || Boolean(until.from)) && (
        <Count
          label="Look from step"
          value={until.from ?? 0}
          changes={(from) => ({
            until: { ...until, from: validate(STEPS, from, 'Look from step') },
          })}
        />
      )}
    </div>
  );
}
