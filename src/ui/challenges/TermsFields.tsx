import type { ReactNode } from 'react';
import { takesProgram } from '../../challenges/challenge.ts';
import { rulesOf } from '../../challenges/entrant.ts';
import { CHALLENGE, type ChallengeJson } from '../../challenges/schema.ts';
import { cautionOf } from '../../challenges/wording.ts';
import type { LabDocument } from '../../core/document/document.ts';
import { fieldTree } from '../../core/params/params.ts';
import { pathName } from '../../core/params/pathNames.ts';
import { capitalised } from '../../core/text/words.ts';
import { TICKS } from '../../experiments/design.ts';
import {
  formatMeasure,
  parseMeasure,
  STATISTIC_LABELS,
  STATISTICS,
} from '../../experiments/windows.ts';
import { Check, SegmentedRow, SelectRow, Toggle } from '../../kit/inputs.tsx';
import { KNOWLEDGE_BY_LAB } from '../../labs/entries.ts';
import { labNamed, labOf } from '../../labs/models.ts';
import { leafFields } from '../parameterLists.ts';

/** How many entries of a list are offered here. A challenge's file can name any entry. */
const ENTRIES_OFFERED = 8;

interface FieldsProps {
  readonly scenario: LabDocument;
  readonly terms: ChallengeJson;
  readonly onChange: (changes: Partial<ChallengeJson>) => void;
}

export function ScoreFields({ scenario, terms, onChange }: FieldsProps): ReactNode {
  const lab = labOf(scenario);
  // An entry's program could define a program's metric for itself.
  const { metrics } = takesProgram(scenario.lab, terms) ? labNamed(scenario.lab) : lab;
  const measure = parseMeasure(terms.metric);
  const metric = measure?.metric ?? terms.metric;
  function setScore(name: string, when: string | undefined): void {
    const statistic = name === TICKS.name ? undefined : STATISTICS.find((each) => each === when);
    onChange({
      metric: statistic ? formatMeasure({ from: 0, ...measure, statistic, metric: name }) : name,
    });
  }
  return (
    <>
      <SelectRow
        label="Score"
        value={metric}
        choices={[TICKS, ...metrics].map(({ name, label }) => ({ value: name, label }))}
        onChange={(name) => setScore(name, measure?.statistic)}
      />
      {metric !== TICKS.name && (
        <SelectRow
          label="Measured as"
          value={measure?.statistic ?? 'end'}
          choices={[
            { value: 'end', label: 'Value at the end' },
            ...STATISTICS.map((value) => ({
              value,
              label: capitalised(STATISTIC_LABELS[value]),
            })),
          ]}
          onChange={(when) => setScore(metric, when)}
        />
      )}
      <SegmentedRow
        label="Best"
        value={terms.best}
        choices={[
          { value: 'low', label: 'Low' },
          { value: 'high', label: 'High' },
        ]}
        onChange={(best) => onChange({ best })}
      />
      {lab.outcome && metric !== TICKS.name && (
        <Toggle
          label="A trial must reach the goal"
          checked={terms.goal ?? true}
          onChange={(must) => onChange({ goal: must ? undefined : false })}
        />
      )}
    </>
  );
}

export function EntryFields({ scenario, terms, onChange }: FieldsProps): ReactNode {
  const { may = [] } = terms;
  const lab = labOf(scenario);
  const { params } = scenario.panes[0].setup;
  const hasProgram = takesProgram(scenario.lab, terms);
  const caution = cautionOf(scenario.lab, hasProgram);
  const rules = hasProgram ? rulesOf(scenario) : [];
  const levels = KNOWLEDGE_BY_LAB[scenario.lab]?.levels;
  const offered = [...leafFields(fieldTree(lab, params), ENTRIES_OFFERED)]
    .filter(
      ({ info, value }) =>
        info && info.control !== 'color' && !rules.some((rule) => rule === value),
    )
    .map(({ path }) => path);
  return (
    <>
      {!labNamed(scenario.lab).needsProgram && (
        <Toggle
          label="An entry is a program"
          checked={hasProgram}
          onChange={(program) => onChange({ program })}
        />
      )}
      {caution && <p className="hint">{caution}</p>}
      {rules.length > 1 && (
        <SelectRow
          label="It takes over from"
          value={terms.replaces ?? rules[0]}
          choices={rules.map((value) => ({ value, label: capitalised(value) }))}
          onChange={(replaces) => onChange({ replaces })}
        />
      )}
      {levels && (
        <SelectRow
          label="A robot may know"
          value={terms.knows ?? 'map'}
          choices={CHALLENGE.shape.knows
            .unwrap()
            .options.map((value) => ({ value, label: capitalised(levels[value]) }))}
          onChange={(knows) => onChange({ knows })}
        />
      )}
      <fieldset className="field-group">
        <legend>An entry may set</legend>
        <div className="challenge-may">
          {[...new Set([...offered, ...may])].map((path) => (
            <Check
              key={path}
              checked={may.includes(path)}
              onChange={({ target }) =>
                onChange({
                  may: target.checked ? [...may, path] : may.filter((each) => each !== path),
                })
              }
            >
              {pathName(lab, params, path)}
            </Check>
          ))}
        </div>
      </fieldset>
    </>
  );
}
