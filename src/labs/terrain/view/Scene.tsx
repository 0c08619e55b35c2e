import { type ReactNode, useMemo } from 'react';
import type { RunProps } from '../../../kit/labView.ts';
import { Painting, WorldLayer } from '../../../kit/layers.tsx';
import { useOption } from '../../../kit/options.ts';
import type { TerrainWorld } from '../model/world.ts';
import { contourPainter } from './draw/contours.ts';
import { mapPainter } from './draw/mapImage.ts';
import { paintMarks } from './draw/marks.ts';
import { floodView } from './flood/load.ts';
import { useTowns } from './geography/index.ts';
import { marksOf } from './marks.ts';
import { CONTOURS, FLOOD_MAP } from './options.ts';

export function Scene({ run }: RunProps<TerrainWorld>): ReactNode {
  const paintMap = useMemo(() => mapPainter(run), [run]);
  const paintContours = useMemo(() => contourPainter(run), [run]);
  const towns = useTowns(run.world.land.grid);
  return (
    <WorldLayer>
      <Painting paint={paintMap} />
      {useOption(FLOOD_MAP) === FLOOD_MAP.initial && (
        <Painting
          paint={(context, viewport) =>
            floodView(run.world)?.paintStreaks(context, viewport, run.world)
          }
        />
      )}
      {useOption(CONTOURS) && <Painting paint={paintContours} />}
      <Painting
        paint={(context, viewport) =>
          paintMarks(context, viewport, run.world, marksOf(run.world), towns)
        }
      />
      <Painting
        paint={(context, viewport) =>
          floodView(run.world)?.paintCaption(context, viewport, run.world)
        }
      />
    </WorldLayer>
  );
}
