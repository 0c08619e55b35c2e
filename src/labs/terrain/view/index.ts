import type { LabView } from '../../../kit/labView.ts';
import { lazyPart } from '../../../kit/parts.tsx';
import type { TerrainAction } from '../model/actions.ts';
import type { TerrainWorld } from '../model/world.ts';
import { BRUSH_TOOLS } from './tools/brushes.ts';
import { extentOf } from './draw/cells.ts';
import { CONTOURS } from './draw/contours.ts';
import { Legend } from './Legend.tsx';
import { metricColor } from './metricColors.ts';
import { Panel } from './Panel.tsx';
import { Scene } from './Scene.tsx';
import { sourceTool } from './tools/sourceTool.ts';
import { THREE_D } from './options.ts';
import { badge, pick, pointerText, summarise } from './inspect.ts';

const terrainView: LabView<TerrainWorld, TerrainAction> = {
  opening: 'terrain-disaster',
  explanation: () => import('../../../../docs/models/terrain.md?raw'),
  extent: extentOf,
  Scene,
  Panel,
  Legend,
  beside: { option: THREE_D, View: lazyPart(() => import('./three/index.tsx')) },
  options: [CONTOURS],
  tools: [sourceTool, ...BRUSH_TOOLS],
  pick,
  pointerText,
  badge,
  metricColor,
  summarise,
};

export default terrainView;
