import type { LabView } from '../../../kit/labView.ts';
import type { TerrainAction } from '../model/brush.ts';
import type { TerrainWorld } from '../model/world.ts';
import { extentOf } from './cells.ts';
import { CONTOURS } from './contours.ts';
import { TerrainLegend } from './TerrainLegend.tsx';
import { TerrainPanel } from './TerrainPanel.tsx';
import { TerrainScene } from './TerrainScene.tsx';
import { TOOLS } from './tools.ts';
import { badge, pick, pointerText, summarise } from './words.ts';

const terrainView: LabView<TerrainWorld, TerrainAction> = {
  opening: 'terrain-disaster',
  explanation: () => import('../../../../docs/models/terrain.md?raw'),
  extent: extentOf,
  Scene: TerrainScene,
  Panel: TerrainPanel,
  Legend: TerrainLegend,
  options: [CONTOURS],
  tools: TOOLS,
  pick,
  pointerText,
  badge,
  summarise,
};

export default terrainView;
