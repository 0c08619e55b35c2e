// Parts of the page that are fetched on demand, and so can fail: offline, or after a new deployment.
import './parts.css';
import { RotateCw } from 'lucide-react';
import { type ComponentType, lazy, type ReactNode, useEffect, useState } from 'react';
import { isMissingPart, PART_MISSING } from '../core/errors.ts';
import { reloadIfReachable, STILL_UNREACHABLE } from '../store/reload.ts';
import { Button } from './Button.tsx';

/** Shown in place of a part that did not load. */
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

/**
 * React's `lazy`, except that a part that fails to load leaves the page around it working, and is
 * fetched again the next time that it is shown.
 */
export function lazyPart<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): (props: Props) => ReactNode {
  const attempt = (): ComponentType<Props> =>
    lazy(() =>
      load().catch((error: unknown) => {
        if (isMissingPart(error)) return { default: Failed };
        throw error;
      }),
    );
  let latest = attempt();

  function Failed(): ReactNode {
    useEffect(() => void (latest = attempt()), []);
    return <MissingPart />;
  }

  return function Part(props: Props): ReactNode {
    const [Shown] = useState(() => latest);
    return <Shown {...props} />;
  };
}
