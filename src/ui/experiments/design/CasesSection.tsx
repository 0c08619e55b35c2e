import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { valueAt } from '../../../core/params/paths.ts';
import type { NamedCase } from '../../../experiments/design.ts';
import type { Plan } from '../../../experiments/plan.ts';
import { formatValue, parseValue } from '../../../experiments/values.ts';
import { Button } from '../../../kit/Button.tsx';
import { FieldRow, Select } from '../../../kit/inputs.tsx';
import { NumberBox, TextBox } from '../../../kit/NumberBox.tsx';
import { Section } from '../../../kit/Section.tsx';
import { singleClick } from '../singleClick.ts';
import { CaseAxis } from './CaseAxis.tsx';
import { anotherCase, withSetting } from './caseNames.ts';
import { DesignEntry } from './DesignEntry.tsx';
import { ParameterAdder } from './ParameterAdder.tsx';
import { fieldOf, labelOf } from './parameters.ts';
import { revise } from './revise.ts';

/** A file can hold any number of cases, and of settings in each; the panel edits the first ones. */
const MOST_SHOWN = 40;

interface SettingProps {
  readonly plan: Plan;
  readonly path: string;
  readonly value: unknown;
  readonly onChange: (read: () => unknown) => void;
}

function Setting({ plan, path, value, onChange }: SettingProps): ReactNode {
  const label = labelOf(plan, path);
  const info = fieldOf(plan, path)?.info;
  const take = (next: unknown): void => onChange(() => next);
  return (
    <FieldRow as="label" label={label}>
      {info?.control === 'choice' ? (
        <Select label={label} value={String(value)} choices={info.choices} onChange={take} />
      ) : info?.control === 'number' && typeof value === 'number' ? (
        <NumberBox value={value} integer={info.integer} onCommit={take} />
      ) : (
        <TextBox value={formatValue(value)} onCommit={(text) => onChange(() => parseValue(text))} />
      )}
    </FieldRow>
  );
}

function CaseEditor({ plan, at }: { readonly plan: Plan; readonly at: number }): ReactNode {
  const { cases } = plan.experiment;
  const { name, set, x } = cases[at];
  const change = (changes: () => Partial<NamedCase>): void =>
    revise(() => ({ cases: cases.with(at, { ...cases[at], ...changes() }) }));
  return (
    <DesignEntry
      label={name}
      heading={
        <TextBox
          aria-label="Name"
          maxLength={200}
          value={name}
          onCommit={(text) => change(() => ({ name: text.trim() || name }))}
        />
      }
      removal={`Remove ${name}`}
      onRemove={() => revise(() => ({ cases: cases.toSpliced(at, 1) }))}
    >
      {Object.entries(set)
        .slice(0, MOST_SHOWN)
        .map(([path, value]) => (
          <Setting
            key={path}
            plan={plan}
            path={path}
            value={value}
            onChange={(read) => change(() => withSetting(plan, at, path, read()))}
          />
        ))}
      {x !== undefined && (
        <FieldRow as="label" label="Place on the axis">
          <NumberBox value={x} onCommit={(next) => change(() => ({ x: next }))} />
        </FieldRow>
      )}
    </DesignEntry>
  );
}

export function CasesSection({ plan }: { readonly plan: Plan }): ReactNode {
  const { document, cases } = plan.experiment;
  const setInAll = (path: string): NamedCase[] =>
    cases.map((each) => {
      const value = valueAt(document.panes[each.pane ?? 0].setup.params, path);
      return { ...each, set: { ...each.set, [path]: value ?? 0 } };
    });
  const unsetInAll = (path: string): NamedCase[] =>
    cases.map(({ set: { [path]: _unset, ...set }, ...each }) => ({ ...each, set }));
  const casePaths = plan.paths.slice(0, plan.paths.length - plan.experiment.vary.length);
  return (
    <Section title="Named cases">
      {cases.length === 0 && (
        <p className="hint">For parameters that change together, such as a width and a height.</p>
      )}
      {cases.slice(0, MOST_SHOWN).map((_, at) => (
        <CaseEditor key={at} plan={plan} at={at} />
      ))}
      {cases.length > MOST_SHOWN && <p className="hint">The saved file has the other cases.</p>}
      <Button icon={Plus} onClick={() => revise(() => ({ cases: [...cases, anotherCase(cases)] }))}>
        Add a case
      </Button>
      {cases.length > 0 && (
        <>
          <ParameterAdder
            plan={plan}
            label="Parameter for the cases to set"
            verb="Set"
            onAdd={(path) => revise(() => ({ cases: setInAll(path) }))}
          />
          <div className="button-row compact">
            {casePaths.slice(0, MOST_SHOWN).map((path) => (
              <Button
                key={path}
                icon={X}
                aria-label={`Stop setting ${labelOf(plan, path)}`}
                onClick={singleClick(() => revise(() => ({ cases: unsetInAll(path) })))}
              >
                {labelOf(plan, path)}
              </Button>
            ))}
          </div>
          <CaseAxis experiment={plan.experiment} />
        </>
      )}
    </Section>
  );
}
