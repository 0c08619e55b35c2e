import { rounded, withCommas } from '../../../core/text/numbers.ts';
import { counted } from '../../../core/text/words.ts';
import type { LabView } from '../../../kit/labView.ts';
import { TRAILS } from '../../../kit/options.ts';
import { activeSlot } from '../../../store/store.ts';
import type { TermiteAction } from '../model/actions.ts';
import { measure } from '../model/metrics.ts';
import type { TermiteWorld } from '../model/world.ts';
import { Legend } from './Legend.tsx';
import { DISPLAY, SHOW_TERMITES, termitesShown } from './options.ts';
import { metricColor } from './colors.ts';
import { Panel } from './Panel.tsx';
import { Scene } from './Scene.tsx';
import { culprit, pick, pointerText } from './inspect.ts';
import { TOOLS } from './tools.ts';

function summarise(world: TermiteWorld): string {
  const { width, height, lying } = world.ground;
  const { piles, pileSize, alive, carrying, hunting, eaten } = measure(world);
  return [
    `A grid of ${width} by ${height} patches with ${counted(alive, 'termite')}, ${withCommas(carrying)} carrying, and ${counted(hunting, 'predator')}.`,
    `On the ground: ${counted(lying, 'chip')} in ${counted(piles, 'pile')}, ${rounded(pileSize)} to a pile on average.`,
    ...(eaten > 0 ? [`Eaten so far: ${counted(eaten, 'termite')}.`] : []),
  ].join(' ');
}

const view: LabView<TermiteWorld, TermiteAction> = {
  opening: () => import('../../../../scenarios/termites-piles.json'),
  explanation: () => import('../../../../docs/models/termites.md?raw'),
  extent: ({ ground: { width, height } }) => ({ width, height, yUp: false }),
  Scene,
  Panel,
  Legend,
  options: [DISPLAY, SHOW_TERMITES, TRAILS],
  tools: TOOLS,
  pick: (world, point, reach) => pick(world, point, reach, termitesShown(activeSlot())),
  culprit,
  pointerText,
  badge: (world) => counted(measure(world).piles, 'pile'),
  metricColor,
  summarise,
};

export default view;
