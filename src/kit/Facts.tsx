import type { ComponentProps, ReactNode } from 'react';
import type { Fact } from '../store/store.ts';

interface FactsProps extends ComponentProps<'dl'> {
  readonly facts: readonly Fact[];
}

/** A list of labels with their values. */
export function Facts({ facts, ...rest }: FactsProps): ReactNode {
  return (
    <dl {...rest}>
      {facts.map(({ label, value }, at) => (
        <div key={at}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
