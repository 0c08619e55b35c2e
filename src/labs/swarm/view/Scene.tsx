import { type ReactNode, useCallback, useMemo } from 'react';
import type { RunProps } from '../../../kit/labView.ts';
import { Painting, WorldLayer } from '../../../kit/layers.tsx';
import { TRAIL_LENGTH, TRAILS, useOption } from '../../../kit/options.ts';
import type { Visit } from '../../../kit/trailLog.ts';
import { Trails } from '../../../kit/Trails.tsx';
import type { SwarmWorld } from '../model/world.ts';
import { usePicked } from './inspect.ts';
import { QUEEN_RINGS, SHADING } from './options.ts';
import { paintQueenRings, worldPainter } from './draw/painter.ts';
import { paintGame } from './draw/player.ts';
import { longestMove, walkTrails } from './draw/trails.ts';

export function Scene({ run }: RunProps<SwarmWorld>): ReactNode {
  const shading = useOption(SHADING);
  const rings = useOption(QUEEN_RINGS);
  const trails = useOption(TRAILS);
  const steps = useOption(TRAIL_LENGTH);
  const picked = usePicked()?.insect;
  const paintWorld = useMemo(() => worldPainter(run, shading), [run, shading]);
  const walk = useCallback(
    (world: SwarmWorld, visit: Visit) => walkTrails(world, visit, picked),
    [picked],
  );
  return (
    <WorldLayer>
      <Painting paint={paintWorld} />
      {trails && <Trails run={run} steps={steps} walk={walk} longest={longestMove} />}
      {rings && (
        <Painting paint={(context, viewport) => paintQueenRings(context, viewport, run.world)} />
      )}
      <Painting paint={(context, viewport) => paintGame(context, viewport, run.world)} />
    </WorldLayer>
  );
}
