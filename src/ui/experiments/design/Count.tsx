import type { ReactNode } from 'react';
import type { Experiment } from '../../../experiments/design.ts';
import { FieldRow } from '../../../kit/inputs.tsx';
import { NumberBox } from '../../../kit/NumberBox.tsx';
import { revise } from './revise.ts';

interface CountProps {
  readonly label: string;
  readonly value: number;
  readonly changes: (value: number) => Partial<Experiment>;
}

export function Count({ label, value, changes }: CountProps): ReactNode {
  return (
    <FieldRow as="label" label={label}>
      <NumberBox integer value={value} onCommit={(next) => revise(() => changes(next))} />
    </FieldRow>
  );
}
