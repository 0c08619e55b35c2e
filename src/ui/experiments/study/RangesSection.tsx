import type { ReactNode } from 'react';
import type { Plan } from '../../../experiments/plan.ts';
import type { Range } from '../../../experiments/study/ranges.ts';
import type { Study } from '../../../experiments/study/study.ts';
import { NumberBox } from '../../../kit/NumberBox.tsx';
import { Section } from '../../../kit/Section.tsx';
import { DesignEntry } from '../design/DesignEntry.tsx';
import { ParameterAdder } from '../design/ParameterAdder.tsx';
import { fieldOf, labelOf } from '../design/parameters.ts';
import { revise } from '../design/revise.ts';
import { isNumber, suggestedRange } from './start.ts';

interface RangesProps {
  readonly plan: Plan;
  readonly study: Study;
}

function RangeEditor({ plan, study, at }: RangesProps & { readonly at: number }): ReactNode {
  const { ranges } = study;
  const range = ranges[at];
  const label = labelOf(plan, range.path);
  const info = fieldOf(plan, range.path)?.info;
  const integer = info?.control === 'number' && info.integer;
  const step = plan.points?.scales[at].step;
  const change = (part: Partial<Range>): void =>
    revise(() => ({ study: { ...study, ranges: ranges.with(at, { ...range, ...part }) } }));
  const remove = (): void =>
    revise(() => ({ study: { ...study, ranges: ranges.toSpliced(at, 1) } }));
  return (
    <DesignEntry
      label={label}
      removal={`Stop varying ${label}`}
      onRemove={ranges.length > 1 ? remove : undefined}
    >
      <div className="study-range row">
        <NumberBox
          aria-label={`Lowest ${label}`}
          integer={integer}
          value={range.low}
          onCommit={(low) => change({ low })}
        />
        to
        <NumberBox
          aria-label={`Highest ${label}`}
          integer={integer}
          value={range.high}
          onCommit={(high) => change({ high })}
        />
      </div>
      {step !== undefined && (
        <p className="hint">{step === 1 ? 'Whole numbers' : `In steps of ${step}`}</p>
      )}
    </DesignEntry>
  );
}

export function RangesSection({ plan, study }: RangesProps): ReactNode {
  const { ranges } = study;
  return (
    <Section title="Ranges">
      {ranges.map(({ path }, at) => (
        <RangeEditor key={path} plan={plan} study={study} at={at} />
      ))}
      <ParameterAdder
        plan={plan}
        label="Parameter to vary"
        verb="Vary"
        suits={isNumber}
        onAdd={(path) =>
          revise(() => ({
            study: { ...study, ranges: [...ranges, suggestedRange(plan.experiment, path)] },
          }))
        }
      />
    </Section>
  );
}
