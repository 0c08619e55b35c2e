import './race/race.css';
import type { LabView } from '../../../kit/labView.ts';
import type { RobotsAction } from '../model/actions.ts';
import type { RobotsWorld } from '../model/world.ts';
import { pick, pointerText, robotSubject, summarise } from './inspect.ts';
import { Legend } from './Legend.tsx';
import { ROUTES, TRAILS } from './options.ts';
import { Panel } from './Panel.tsx';
import { percentText } from './race/ranking.ts';
import { Scene } from './Scene.tsx';
import { Standings } from './race/Standings.tsx';
import { TOOLS } from './tools.ts';

const view: LabView<RobotsWorld, RobotsAction> = {
  opening: () => import('../../../../scenarios/robots-race.json'),
  explanation: () => import('../../../../docs/models/robots.md?raw'),
  extent: ({ params: { width, height } }) => ({ width, height, yUp: true }),
  Scene,
  Panel,
  Legend,
  Results: Standings,
  options: [TRAILS, ROUTES],
  tools: TOOLS,
  pick,
  culprit: (_, { agent }) => agent && robotSubject(agent.id),
  pointerText,
  badge: (world) => `${percentText(world)} clean`,
  summarise,
};

export default view;
