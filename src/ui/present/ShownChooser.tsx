import './present.css';
import { type ReactNode, useState } from 'react';
import type { Choice } from '../../core/params/fields.ts';
import type { Shown } from '../../files/embed.ts';
import { Check } from '../../kit/inputs.tsx';
import { hasLesson } from '../../kit/panes.ts';
import { activeSlot } from '../../store/store.ts';
import { shownMetrics } from '../dock/chartData.ts';
import { useView } from '../useView.ts';
import { parameterChoices } from './choices.ts';

interface ChecksProps {
  readonly label: string;
  readonly choices: readonly Choice[];
  readonly chosen: readonly string[];
  readonly onChange: (chosen: string[]) => void;
}

function Checks({ label, choices, chosen, onChange }: ChecksProps): ReactNode {
  const toggle = (value: string): void =>
    onChange(chosen.includes(value) ? chosen.filter((each) => each !== value) : [...chosen, value]);
  return (
    choices.length > 0 && (
      <fieldset className="stack">
        <legend className="hint">{label}</legend>
        <div className="shown-choices">
          {choices.map(({ value, label: text }) => (
            <Check key={value} checked={chosen.includes(value)} onChange={() => toggle(value)}>
              {text}
            </Check>
          ))}
        </div>
      </fieldset>
    )
  );
}

interface ShownChooserProps {
  readonly shown: Shown;
  readonly onChange: (shown: Shown) => void;
}

/** Picks what an embed or a presentation shows. */
export function ShownChooser({ shown, onChange }: ShownChooserProps): ReactNode {
  const { Actions } = useView();
  const [slot] = useState(activeSlot);
  const [parameters] = useState(() => parameterChoices(slot));
  const change = (changes: Partial<Shown>): void => onChange({ ...shown, ...changes });
  return (
    <>
      <Checks
        label="Controls to show"
        choices={parameters}
        chosen={shown.sliders}
        onChange={(sliders) => change({ sliders })}
      />
      <Checks
        label="Readouts to show"
        choices={shownMetrics(slot).map(({ name, label }) => ({ value: name, label }))}
        chosen={shown.readouts}
        onChange={(readouts) => change({ readouts })}
      />
      <div className="button-row">
        {Actions && (
          <Check checked={shown.actions} onChange={() => change({ actions: !shown.actions })}>
            The action buttons
          </Check>
        )}
        <Check checked={shown.chart} onChange={() => change({ chart: !shown.chart })}>
          The chart
        </Check>
        {hasLesson(slot) && (
          <Check checked={shown.lesson} onChange={() => change({ lesson: !shown.lesson })}>
            The lesson
          </Check>
        )}
      </div>
    </>
  );
}
