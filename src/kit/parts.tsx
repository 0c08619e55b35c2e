// Parts of the page that are fetched on demand, and so can fail: offline, or after a new deployment.
import './parts.css';
import { RotateCw } from 'lucide-react';
import { type ComponentType, lazy, type ReactNode, useEffect, useState } from 'react';
import { isMissingPart, PART_MISSING } from '../core/errors.ts';
import { reloadIfReachable, STILL_UNREACHABLE } from '../store/reload.ts';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';

type Load<Props> = () => Promise<{ default: ComponentType<Props> }>;

interface DialogProps {
  readonly onClose: () => void;
}

/** Stands in for a part that did not load. */
export function MissingPart(): ReactNode {
  const [reachable, setReachable] = useState(true);
  return (
    <div className="missing-part" role="alert">
      <p>{reachable ? PART_MISSING : STILL_UNREACHABLE}</p>
      <Button icon={RotateCw} onClick={() => void reloadIfReachable().then(setReachable)}>
        Reload
      </Button>
    </div>
  );
}

export function MissingDialog({ onClose }: DialogProps): ReactNode {
  return (
    <Dialog title="Not loaded" onClose={onClose}>
      <MissingPart />
    </Dialog>
  );
}

/**
 * React's `lazy`, except that a part that fails to load leaves the page around it working, and is
 * fetched again the next time that it is shown.
 */
export function lazyPart<Props extends object>(
  load: Load<Props>,
  StandIn: ComponentType<Props> = MissingPart,
): (props: Props) => ReactNode {
  const attempt = (): ComponentType<Props> =>
    lazy(() =>
      load().catch((error: unknown) => {
        if (isMissingPart(error)) return { default: Failed };
        throw error;
      }),
    );
  let latest = attempt();

  function Failed(props: Props): ReactNode {
    useEffect(() => void (latest = attempt()), []);
    return <StandIn {...props} />;
  }

  return function Part(props: Props): ReactNode {
    const [Shown] = useState(() => latest);
    return <Shown {...props} />;
  };
}

export function lazyDialog<Props extends DialogProps = DialogProps>(
  load: Load<Props>,
): (props: Props) => ReactNode {
  return lazyPart<Props>(load, MissingDialog);
}
