import type { ReactNode } from 'react';
import { Button } from '../../kit/Button.tsx';
import type { Progress } from './judges.ts';

export function Running({
  progress,
  onCancel,
}: {
  progress: Progress;
  onCancel: () => void;
}): ReactNode {
  const { done, total } = progress;
  return (
    <div className="challenge-progress row">
      <progress
        aria-label="Entries run"
        max={total || undefined}
        value={total ? done : undefined}
      />
      <span>{total ? `${done} of ${total}` : 'Starting…'}</span>
      <Button onClick={onCancel}>Cancel</Button>
    </div>
  );
}
