import { type ComponentProps, type ReactNode, useCallback } from 'react';
import type { World } from '../core/lab.ts';
import { type Subject, useSlot } from '../store/store.ts';
import type { Visit } from './trailLog.ts';
import { Trails } from './Trails.tsx';

/** The trail's length. A lone trail can be longer than those of a crowd. */
const STEPS = 240;

/** The agent that the inspector shows, if it is in this pane. */
export function useInspected(pane: number): Subject | undefined {
  return useSlot(({ selection }) =>
    selection?.subject.moves && selection.pane === pane ? selection.subject : undefined,
  );
}

interface OwnTrailProps<W extends World> extends Pick<
  ComponentProps<typeof Trails<W>>,
  'run' | 'longest'
> {
  readonly subject: Subject;
  readonly color: string;
}

/** The trail of the inspected agent. It goes inside a `WorldLayer`. */
export function OwnTrail<W extends World>({
  subject,
  color,
  ...props
}: OwnTrailProps<W>): ReactNode {
  const walk = useCallback(
    (world: W, visit: Visit): void => {
      const point = subject.locate(world);
      if (point) visit(0, point.x, point.y, color);
    },
    [subject, color],
  );
  return <Trails key={subject.title} {...props} steps={STEPS} walk={walk} width={1.5} />;
}
