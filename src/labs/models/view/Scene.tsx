import { type ReactNode, useCallback, useMemo } from 'react';
import type { SceneProps } from '../../../kit/labView.ts';
import { Painting, WorldLayer } from '../../../kit/layers.tsx';
import { TRAIL_LENGTH, TRAILS, useOption } from '../../../kit/options.ts';
import { cssColor } from '../../../kit/pixels.ts';
import type { Visit } from '../../../kit/trailLog.ts';
import { OwnTrail, useInspected } from '../../../kit/OwnTrail.tsx';
import { Trails } from '../../../kit/Trails.tsx';
import type { ModelWorld } from '../model/world.ts';
import { colorOf } from './draw/frame.ts';
import { worldPainter } from './draw/painter.ts';
import { longestMove, walkTrails } from './draw/trails.ts';
import { lookOf } from './looks.ts';
import { useStyle } from './options.tsx';

export function Scene({ run, pane }: SceneProps<ModelWorld>): ReactNode {
  const style = useStyle();
  const trails = useOption(TRAILS);
  const steps = useOption(TRAIL_LENGTH);
  const inspected = useInspected(pane);
  const anyTrail = trails || inspected !== undefined;
  const paint = useMemo(() => worldPainter(run, style, anyTrail), [run, style, anyTrail]);
  // Trails are recorded at every step, which is too often to ask the model for its colours.
  const inks = useMemo(() => {
    const look = anyTrail ? lookOf(run, style) : undefined;
    return {
      kinds: look?.kinds.map((kind) => cssColor(colorOf(kind, kind.crowd.handles[0]))) ?? [],
      inspected: look?.onDark ? '#ffffff' : '#000000',
    };
  }, [run, style, anyTrail]);
  const walk = useCallback(
    (world: ModelWorld, visit: Visit) => walkTrails(world, visit, inks.kinds),
    [inks],
  );
  return (
    <WorldLayer>
      <Painting paint={paint.ground} />
      {trails && <Trails run={run} steps={steps} walk={walk} longest={longestMove} />}
      {inspected && (
        <OwnTrail run={run} subject={inspected} color={inks.inspected} longest={longestMove} />
      )}
      <Painting paint={paint.agents} />
    </WorldLayer>
  );
}
