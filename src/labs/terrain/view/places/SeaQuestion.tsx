import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { Button } from '../../../../kit/Button.tsx';
import { Check } from '../../../../kit/inputs.tsx';
import type { Survey } from '../../../../places/heights.ts';
import { gridOf } from '../../../../places/land.ts';
import { BELOW_ZERO, type BelowZero } from '../../../../places/place.ts';
import { Relief } from './Relief.tsx';

const LABELS = {
  sea: 'Sea, which takes away the water that reaches it',
  land: 'Dry land, such as a polder or a desert basin',
};

interface SeaQuestionProps {
  readonly survey: Survey;
  readonly likely: BelowZero;
  readonly onAnswer: (answer: BelowZero) => void;
  readonly onBack: () => void;
}

export function SeaQuestion({ survey, likely, onAnswer, onBack }: SeaQuestionProps): ReactNode {
  const [answer, setAnswer] = useState(likely);
  const grid = useMemo(() => gridOf(survey, answer), [survey, answer]);
  const choices = useRef<HTMLFieldSetElement>(null);
  useEffect(() => choices.current?.querySelector<HTMLElement>(':checked')?.focus(), []);
  return (
    <>
      <div className="place-map">
        <Relief grid={grid} />
      </div>
      <fieldset ref={choices} className="field-group stack">
        <legend>Some of this ground is at or below 0 m. What is it?</legend>
        {BELOW_ZERO.map((value) => (
          <Check
            key={value}
            type="radio"
            name="below-zero"
            checked={value === answer}
            onChange={() => setAnswer(value)}
          >
            {LABELS[value]}
          </Check>
        ))}
      </fieldset>
      <div className="button-row">
        <Button variant="primary" onClick={() => onAnswer(answer)}>
          Continue
        </Button>
        <Button onClick={onBack}>Back</Button>
      </div>
    </>
  );
}
