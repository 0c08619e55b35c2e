import { type ReactNode, useMemo } from 'react';
import { differenceSentence } from '../../../experiments/wording.ts';
import { Select } from '../../../kit/inputs.tsx';
import type { FigureSpec } from '../figure/drawFigure.ts';
import { type Pair, withSubject } from './pair.ts';

interface ComparisonProps {
  readonly spec: FigureSpec;
  readonly pair: Pair;
  readonly onChange: (pair: Pair) => void;
}

export function Comparison({ spec, pair, onChange }: ComparisonProps): ReactNode {
  const { results, metric, titleOf } = spec;
  const { plan } = results;
  const { subject, reference } = pair;
  // There can be thousands of options, which need not be made again as each trial comes in.
  const choosers = useMemo(() => {
    const choices = Array.from({ length: plan.caseCount }, (_, index) => ({
      value: String(index),
      label: titleOf(index),
    }));
    return (
      <>
        <Select
          label="Case to compare"
          value={String(pair.subject)}
          choices={choices}
          onChange={(value) => onChange(withSubject(plan, pair, Number(value)))}
        />{' '}
        <span className="muted">against</span>
        <Select
          label="Case to compare it with"
          value={String(pair.reference)}
          choices={choices}
          onChange={(value) => onChange({ ...pair, reference: Number(value) })}
        />
      </>
    );
  }, [plan, titleOf, pair, onChange]);
  const difference = results.difference(subject, reference, metric.name);
  return (
    <div className="card stack experiment-comparison">
      <div className="button-row">
        <h3>Paired difference</h3>
        {choosers}
      </div>
      <p data-testid="difference">
        {subject === reference
          ? 'Choose two different cases.'
          : differenceSentence(metric, titleOf(subject), titleOf(reference), difference)}
      </p>
    </div>
  );
}
