import { lazy } from 'react';
import type { LabView } from '../../../kit/labView.ts';
import type { TerrainAction } from '../model/brush.ts';
import type { TerrainWorld } from '../model/world.ts';
import { extentOf } from './cells.ts';
import { CONTOURS } from './contours.ts';
import { TerrainLegend } from './TerrainLegend.tsx';
import { TerrainPanel } from './TerrainPanel.tsx';
import { TerrainScene } from './TerrainScene.tsx';
import { THREE_D } from './three/options.ts';
import { TOOLS } from './tools.ts';
import { badge, pick, pointerText, summarise } from './words.ts';

const terrainView: LabView<TerrainWorld, TerrainAction> = {
  opening: 'terrain-disaster',
  explanation: () => import('../../../../docs/models/terrain.md?raw'),
  extent: extentOf,
  Scene: TerrainScene,
  Panel: TerrainPanel,
  Legend: TerrainLegend,
  beside: { option: THREE_D, View: lazy(() => import('./three/index.tsx')) },
  options: [CONTOURS],
  tools: TOOLS,
  pick,
  pointerText,
  badge,
  summarise,
};

export default terrainView;
