import type { LabView } from '../../../kit/labView.ts';
import { optionValue, TRAIL_LENGTH, TRAILS } from '../../../kit/options.ts';
import { lazyPart } from '../../../kit/parts.tsx';
import type { SwarmAction } from '../model/actions.ts';
import type { SwarmWorld } from '../model/world.ts';
import { culprit, pick } from './inspect.ts';
import { Legend } from './Legend.tsx';
import { QUEEN_RINGS, SHADING } from './options.ts';
import { Panel } from './Panel.tsx';
import { Scene } from './Scene.tsx';
import { TOOLS } from './tools.ts';
import { badge, summarise } from './panel/words.ts';

const GAME_COLORS: Readonly<Record<string, string | undefined>> = {
  score: '#00a077',
  stings: '#e5484d',
};

const swarmView: LabView<SwarmWorld, SwarmAction> = {
  opening: () => import('../../../../scenarios/swarm-murmuration.json'),
  explanation: () => import('../../../../docs/models/swarm.md?raw'),
  extent: ({ params: { width, height } }) => ({ width, height, yUp: true }),
  Scene,
  Panel,
  Legend,
  game: {
    Playtest: lazyPart(() => import('./playtest/Playtest.tsx')),
    difficulty: () => import('./difficulty/index.ts'),
  },
  options: [TRAILS, TRAIL_LENGTH, QUEEN_RINGS, SHADING],
  tools: TOOLS,
  pick: (world, point, reach) => pick(world, point, reach, optionValue(QUEEN_RINGS)),
  culprit,
  pointerText: (_, { x, y }) => `x ${Math.floor(x)}, y ${Math.floor(y)}`,
  badge,
  // The rest are grey, since they cover all elements and a colour would suggest just one.
  metricColor: (name, _params, theme) =>
    GAME_COLORS[name] ?? (theme === 'dark' ? '#d5dce6' : '#3d4659'),
  summarise,
};

export default swarmView;
