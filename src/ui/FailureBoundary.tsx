import { Download, RotateCcw } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { messageOf } from '../core/errors.ts';
import { Button } from '../kit/Button.tsx';
import { useStore } from '../store/store.ts';
import { pause } from '../store/transport.ts';
import { saveRunNow } from './files/saving.ts';

interface Props {
  readonly lab: string;
  readonly children: ReactNode;
}

/** Confines a view's failure to its own lab. The world is in the store, so it can still be saved. */
export class FailureBoundary extends Component<Props, { message?: string }> {
  override state: { message?: string } = {};

  static getDerivedStateFromError(error: unknown): { message: string } {
    return { message: messageOf(error) };
  }

  override componentDidCatch(): void {
    if (useStore.getState().active) pause();
  }

  override render(): ReactNode {
    if (this.state.message === undefined) return this.props.children;
    return (
      <div className="placeholder stack" role="alert">
        <h2>This view has failed</h2>
        <p>The run itself is safe, and the other labs still work.</p>
        <code>{this.state.message}</code>
        <div className="button-row">
          <Button variant="primary" icon={Download} onClick={() => void saveRunNow(this.props.lab)}>
            Save the run
          </Button>
          <Button icon={RotateCcw} onClick={() => this.setState({ message: undefined })}>
            Try again
          </Button>
        </div>
      </div>
    );
  }
}
