import type { LabView } from '../../../kit/labView.ts';
import { lazyPart } from '../../../kit/parts.tsx';
import type { TerrainAction } from '../model/actions.ts';
import type { TerrainWorld } from '../model/world.ts';
import { metricColor } from './colors.ts';
import { extentOf } from './draw/cells.ts';
import { badge, culprit, pick, pointerText, summarise } from './inspect.ts';
import { Legend } from './Legend.tsx';
import { CONTOURS, THREE_D, TOWNS } from './options.ts';
import { Panel } from './Panel.tsx';
import { Scene } from './Scene.tsx';
import { TOOLS } from './tools.ts';

const terrainView: LabView<TerrainWorld, TerrainAction> = {
  opening: () => import('../../../../scenarios/terrain-disaster.json'),
  explanation: () => import('../../../../docs/models/terrain.md?raw'),
  extent: extentOf,
  Scene,
  Panel,
  Legend,
  beside: { option: THREE_D, View: lazyPart(() => import('./three/index.tsx')) },
  options: [CONTOURS, TOWNS],
  tools: TOOLS,
  pick,
  culprit,
  pointerText,
  badge,
  metricColor,
  summarise,
};

export default terrainView;
