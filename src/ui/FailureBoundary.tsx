import { Download, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { isMissingPart, messageOf } from '../core/errors.ts';
import { Button } from '../kit/Button.tsx';
import { MissingPart } from '../kit/parts.tsx';
import { useJob } from '../kit/useJob.tsx';
import { updateSlot, useStore } from '../store/store.ts';
import { pause } from '../store/transport.ts';
import { Boundary } from './Boundary.tsx';
import { saveWithoutLoading } from './files/saving.ts';

function isLabOnShow(): boolean {
  const { active, experiment } = useStore.getState();
  return active !== '' && !experiment;
}

function FailureScreen({ error, onRetry }: { error: unknown; onRetry: () => void }): ReactNode {
  const experiment = useStore((state) => state.experiment?.experiment);
  const job = useJob();
  const subject = experiment ? 'experiment' : 'run';
  const canSave = experiment !== undefined || isLabOnShow();
  const missing = isMissingPart(error);
  function retry(): void {
    // One of the view's options may be the cause, and they outlast even a reload.
    if (isLabOnShow()) updateSlot({ options: {} });
    onRetry();
  }
  return (
    <div className="placeholder stack" role="alert">
      <h2>This view has failed</h2>
      <p>{canSave ? `The ${subject} itself is safe.` : 'Your work is safe.'}</p>
      {missing ? <MissingPart /> : <code>{messageOf(error)}</code>}
      <div className="button-row">
        {canSave && (
          <Button variant="primary" icon={Download} onClick={() => job.start(saveWithoutLoading)}>
            Save the {subject}
          </Button>
        )}
        {!missing && (
          <Button icon={RotateCcw} onClick={retry}>
            Try again
          </Button>
        )}
      </div>
      {job.problem}
    </div>
  );
}

/** Confines a view's failure. The work is in the store, so it can still be saved. */
export function FailureBoundary({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <Boundary
      onFailure={() => isLabOnShow() && pause()}
      fallback={(error, retry) => <FailureScreen error={error} onRetry={retry} />}
    >
      {children}
    </Boundary>
  );
}
