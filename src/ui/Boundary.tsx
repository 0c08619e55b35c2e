import { Component, type ReactNode } from 'react';

interface Props {
  readonly onFailure: (error: unknown) => void;
  /** What to show in place of the children once they have failed. `retry` brings them back. */
  readonly fallback?: (error: unknown, retry: () => void) => ReactNode;
  readonly children: ReactNode;
}

/** Catches its children's errors. A Konva stage has a React root of its own, and so needs its own. */
export class Boundary extends Component<Props> {
  override state: { failure?: { error: unknown } } = {};

  static getDerivedStateFromError(error: unknown): Boundary['state'] {
    return { failure: { error } };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onFailure(error);
  }

  override render(): ReactNode {
    const { failure } = this.state;
    if (!failure) return this.props.children;
    return this.props.fallback?.(failure.error, () => this.setState({ failure: undefined }));
  }
}
