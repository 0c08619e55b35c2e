import { Gauge } from 'lucide-react';
import { Suspense } from 'react';
import { lazyPart } from '../../../../kit/parts.tsx';
import { middleOf } from '../draw/cells.ts';
import { floodView, needsFloodView } from '../flood/load.ts';
import type { TerrainTool } from './brushes.ts';

const ChosenGauge = lazyPart<object>(() => import('../flood/ChosenGauge.tsx'));

export const gaugeTool: TerrainTool = {
  id: 'gauge',
  label: 'Place or drag a flood gauge',
  icon: Gauge,
  help: 'Click a stream to add one. Click a gauge to name or remove it.',
  options: [
    {
      id: 'gauge',
      Controls: () => (
        <Suspense>
          <ChosenGauge />
        </Suspense>
      ),
    },
  ],
  applies: needsFloodView,
  handles: (_, { gauges = [] }) => gauges.map(middleOf),
  press: (point, context) => floodView(context.run.world)?.pressGauge(point, context),
};
