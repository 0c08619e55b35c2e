import { Download, RotateCcw } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { isMissingPart, messageOf } from '../core/errors.ts';
import { Button } from '../kit/Button.tsx';
import { MissingPart } from '../kit/parts.tsx';
import { activeSlot, updateSlot, useStore } from '../store/store.ts';
import { pause } from '../store/transport.ts';
import { saveWithoutLoading } from './files/saveWithoutLoading.ts';
import { runOf } from './files/saving.ts';
import { useJob } from './files/useJob.tsx';

function isLabOnShow(): boolean {
  const { active, experiment } = useStore.getState();
  return active !== '' && !experiment;
}

function FailureScreen({ error, onRetry }: { error: unknown; onRetry: () => void }): ReactNode {
  const experiment = useStore((state) => state.experiment?.experiment);
  const job = useJob();
  const subject = experiment ? 'experiment' : 'run';
  const canSave = experiment !== undefined || isLabOnShow();
  const save = (): void => saveWithoutLoading(experiment ?? runOf(activeSlot(), 'states'));
  const missing = isMissingPart(error);
  return (
    <div className="placeholder stack" role="alert">
      <h2>This view has failed</h2>
      <p>{canSave ? `The ${subject} itself is safe.` : 'Your work is safe.'}</p>
      {missing ? <MissingPart /> : <code>{messageOf(error)}</code>}
      <div className="button-row">
        {canSave && (
          <Button variant="primary" icon={Download} onClick={() => job.start(save)}>
            Save the {subject}
          </Button>
        )}
        {!missing && (
          <Button icon={RotateCcw} onClick={onRetry}>
            Try again
          </Button>
        )}
      </div>
      {job.problem}
    </div>
  );
}

interface State {
  readonly failure?: { readonly error: unknown };
}

/** Confines a view's failure. The work is in the store, so it can still be saved. */
export class FailureBoundary extends Component<{ readonly children: ReactNode }, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { failure: { error } };
  }

  override componentDidCatch(): void {
    if (isLabOnShow()) pause();
  }

  private readonly retry = (): void => {
    // One of the view's options may be the cause, and they outlast even a reload.
    if (isLabOnShow()) updateSlot({ options: {} });
    this.setState({ failure: undefined });
  };

  override render(): ReactNode {
    const { failure } = this.state;
    if (!failure) return this.props.children;
    return <FailureScreen error={failure.error} onRetry={this.retry} />;
  }
}
