import { type ReactNode, useMemo } from 'react';
import type { SceneProps } from '../../../kit/labView.ts';
import { Painting, WorldLayer } from '../../../kit/layers.tsx';
import { TRAIL_LENGTH, TRAILS, useOption } from '../../../kit/options.ts';
import { OwnTrail, useInspected } from '../../../kit/OwnTrail.tsx';
import { Trails } from '../../../kit/Trails.tsx';
import type { ModelWorld } from '../model/world.ts';
import { worldPainter } from './draw/painter.ts';
import { longestMove, walkTrails } from './draw/trails.ts';
import { useStyle } from './options.tsx';

/** It shows on dark and light grounds alike, and few models use it. */
const OWN_TRAIL = '#e040b0';

export function Scene({ run, pane }: SceneProps<ModelWorld>): ReactNode {
  const style = useStyle();
  const trails = useOption(TRAILS);
  const steps = useOption(TRAIL_LENGTH);
  const inspected = useInspected(pane);
  const anyTrail = trails || inspected !== undefined;
  const paint = useMemo(() => worldPainter(run, style, anyTrail), [run, style, anyTrail]);
  return (
    <WorldLayer>
      <Painting paint={paint.ground} />
      {trails && (
        <Trails
          run={run}
          steps={steps}
          walk={walkTrails}
          colorOf={paint.colorOf}
          longest={longestMove}
        />
      )}
      {inspected && (
        <OwnTrail run={run} subject={inspected} color={OWN_TRAIL} longest={longestMove} />
      )}
      <Painting paint={paint.agents} />
    </WorldLayer>
  );
}
