import { type ReactNode, useCallback, useMemo } from 'react';
import type { SceneProps } from '../../../kit/labView.ts';
import { Painting, WorldLayer } from '../../../kit/layers.tsx';
import { useOption } from '../../../kit/options.ts';
import { usePaneColors } from '../../../kit/panes.ts';
import { MAX_TRAILS, type Visit } from '../../../kit/trailLog.ts';
import { Trails } from '../../../kit/Trails.tsx';
import { useSlot } from '../../../store/store.ts';
import { posesOf, robotCount } from '../model/room/poses.ts';
import type { RobotsWorld } from '../model/world.ts';
import { floorPainter } from './draw/floor.ts';
import { FLOOR, ROUTES, TRAILS } from './options.ts';
import { paintRobots, paintRoutes } from './draw/robots.ts';

/** Steps in a trail: long for a few robots, short for many, whose trails would hide the floor. */
function trailSteps(robots: number): number {
  return robots <= 4 ? 80 : robots <= 20 ? 32 : 12;
}

export function Scene({ run, pane }: SceneProps<RobotsWorld>): ReactNode {
  const showVisits = useOption(FLOOR) === 'visits';
  const trails = useOption(TRAILS);
  const routes = useOption(ROUTES);
  const steps = useSlot(() => trailSteps(robotCount(run.world)));
  const color = usePaneColors()[pane];
  // Some panes' colours would not show against the colours of the visits.
  const trailColor = showVisits ? '#ffffff' : color;

  const paintFloor = useMemo(() => floorPainter(run, showVisits), [run, showVisits]);
  const walk = useCallback(
    (world: RobotsWorld, visit: Visit): void => {
      for (const { id, x, y } of posesOf(world, MAX_TRAILS)) visit(id, x, y, trailColor);
    },
    [trailColor],
  );

  return (
    <WorldLayer>
      <Painting paint={paintFloor} />
      {trails && <Trails {...{ run, steps, walk }} width={showVisits ? 1 : 1.75} />}
      {routes && (
        <Painting paint={(context, viewport) => paintRoutes(context, viewport, run.world, color)} />
      )}
      <Painting paint={(context, viewport) => paintRobots(context, viewport, run.world, color)} />
    </WorldLayer>
  );
}
