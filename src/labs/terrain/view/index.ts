import { lazy } from 'react';
import type { LabView } from '../../../kit/labView.ts';
import type { TerrainAction } from '../model/brush.ts';
import type { TerrainWorld } from '../model/world.ts';
import { extentOf } from './cells.ts';
import { CONTOURS } from './contours.ts';
import { Legend } from './Legend.tsx';
import { Panel } from './Panel.tsx';
import { Scene } from './Scene.tsx';
import { THREE_D } from './three/options.ts';
import { TOOLS } from './tools.ts';
import { badge, pick, pointerText, summarise } from './words.ts';

const terrainView: LabView<TerrainWorld, TerrainAction> = {
  opening: 'terrain-disaster',
  explanation: () => import('../../../../docs/models/terrain.md?raw'),
  extent: extentOf,
  Scene,
  Panel,
  Legend,
  beside: { option: THREE_D, View: lazy(() => import('./three/index.tsx')) },
  options: [CONTOURS],
  tools: TOOLS,
  pick,
  pointerText,
  badge,
  summarise,
};

export default terrainView;
