import { type ReactNode, useCallback, useMemo } from 'react';
import type { SceneProps } from '../../../kit/labView.ts';
import { Painting, WorldLayer } from '../../../kit/layers.tsx';
import { TRAILS, useOption } from '../../../kit/options.ts';
import { OwnTrail, useInspected } from '../../../kit/OwnTrail.tsx';
import type { Recorder } from '../../../kit/recent.ts';
import type { Visit } from '../../../kit/trailLog.ts';
import { Trails } from '../../../kit/Trails.tsx';
import { useRecentSteps } from '../../../kit/useRecentSteps.ts';
import { useTheme } from '../../../store/preferences.ts';
import { useSlot } from '../../../store/store.ts';
import { KINDS } from '../model/grid/population.ts';
import type { TermiteWorld } from '../model/world.ts';
import { HeadingLog, type Headings } from './draw/headings.ts';
import { DISPLAY, termitesShown } from './options.ts';
import { painter } from './draw/painter.ts';
import { PALETTES } from './colors.ts';
import { centreOf } from './inspect.ts';

const TRAIL_STEPS = 48;
/** This many of the oldest of each kind leave trails. More would cover the picture. */
const TRAILED = 12;

const HEADINGS: Recorder<TermiteWorld, Headings> = {
  steps: 1,
  newLog: () => ({ termites: new HeadingLog('termites'), predators: new HeadingLog('predators') }),
  record: (log, world) => KINDS.forEach((kind) => log[kind].see(world)),
};

export function Scene({ run, pane }: SceneProps<TermiteWorld>): ReactNode {
  const palette = PALETTES[useTheme()];
  const text = useOption(DISPLAY) === 'text';
  const showTermites = useSlot(termitesShown);
  const trails = useOption(TRAILS);
  const inspected = useInspected(pane);
  const paint = useMemo(() => painter(palette), [palette]);
  const headings = useRecentSteps(run, HEADINGS);

  const walkOldest = useCallback(
    ({ ground, termites, predators }: TermiteWorld, visit: Visit): void => {
      for (const [{ bodies, ids, count }, sign, color] of [
        [termites, 1, palette.termite],
        [predators, -1, palette.predator],
      ] as const) {
        for (let index = 0; index < Math.min(count, TRAILED); index++) {
          const { x, y } = centreOf(ground, bodies[index]);
          visit(sign * ids[index], x, y, color);
        }
      }
    },
    [palette],
  );

  return (
    <WorldLayer>
      <Painting
        paint={(context, viewport) =>
          paint(context, viewport, { world: run.world, text, showTermites, headings: headings.log })
        }
      />
      {trails && <Trails run={run} steps={TRAIL_STEPS} walk={walkOldest} />}
      {inspected && <OwnTrail run={run} subject={inspected} color={palette.carrier} />}
    </WorldLayer>
  );
}
