import type { DifficultyView } from '../../../../kit/labView.ts';
import { isPlayer } from '../../model/elements/kinds.ts';
import { SKILLS } from '../../model/game/bots.ts';
import type { SwarmWorld } from '../../model/world.ts';
import { StingMap } from './StingMap.tsx';

const difficulty: DifficultyView<SwarmWorld> = {
  winMetric: 'won',
  bots: ({ elements }) =>
    SKILLS.map(({ value, label }) => ({
      name: label,
      set: { [`elements.${elements.findIndex(isPlayer)}.bot`]: value },
    })),
  firstToVary({ elements }, paths) {
    const player = `elements.${elements.findIndex(isPlayer)}.`;
    const speeds = paths.filter((path) => path.endsWith('.speed') && !path.startsWith(player));
    return speeds.find((path) => path.endsWith('.drone.speed')) ?? speeds.at(0);
  },
  SetbackMap: StingMap,
};

export default difficulty;
