import type { ReactNode } from 'react';
import { counted } from '../../../core/text/words.ts';
import type { Plan } from '../../../experiments/plan.ts';
import { formatValues, parseValues } from '../../../experiments/values.ts';
import { Check } from '../../../kit/inputs.tsx';
import { TextBox } from '../../../kit/NumberBox.tsx';
import { Section } from '../../../kit/Section.tsx';
import { DesignEntry } from './DesignEntry.tsx';
import { ParameterAdder } from './ParameterAdder.tsx';
import { fieldOf, labelOf, suggestedAxis } from './parameters.ts';
import { revise } from './revise.ts';

/** As many as one figure can show. */
const MOST_AXES = 2;

function AxisEditor({ plan, at }: { readonly plan: Plan; readonly at: number }): ReactNode {
  const { vary } = plan.experiment;
  const { path, values } = vary[at];
  const label = labelOf(plan, path);
  const info = fieldOf(plan, path)?.info;
  const integer = info?.control === 'number' && info.integer;
  const choose = (chosen: () => readonly unknown[]): void =>
    revise(() => ({ vary: vary.with(at, { path, values: chosen() }) }));
  return (
    <DesignEntry
      label={label}
      removal={`Stop varying ${label}`}
      onRemove={() => revise(() => ({ vary: vary.toSpliced(at, 1) }))}
    >
      {info?.control === 'choice' ? (
        <div className="design-choices">
          {info.choices.map((choice) => {
            const others = values.filter((value) => value !== choice.value);
            const checked = others.length < values.length;
            return (
              <Check
                key={choice.value}
                title={choice.help}
                checked={checked}
                disabled={others.length === 0}
                onChange={() => choose(() => (checked ? others : [...values, choice.value]))}
              >
                {choice.label}
              </Check>
            );
          })}
        </div>
      ) : (
        <>
          <TextBox
            aria-label={`Values of ${label}`}
            value={formatValues(values)}
            onCommit={(text) => choose(() => parseValues(text, { integer }))}
          />
          <p className="hint">
            {counted(values.length, 'value')}. Write <code>1, 2, 5</code> or <code>1..10</code> or{' '}
            <code>0..1:0.1</code>
          </p>
        </>
      )}
    </DesignEntry>
  );
}

export function VarySection({ plan }: { readonly plan: Plan }): ReactNode {
  const { vary } = plan.experiment;
  return (
    <Section title="Vary">
      {vary.map(({ path }, at) => (
        <AxisEditor key={path} plan={plan} at={at} />
      ))}
      {vary.length < MOST_AXES && (
        <ParameterAdder
          plan={plan}
          label="Parameter to vary"
          verb="Vary"
          onAdd={(path) => revise(() => ({ vary: [...vary, suggestedAxis(plan, path)] }))}
        />
      )}
    </Section>
  );
}
