import { Smile } from 'lucide-react';
import { isPlayer } from '../../model/elements/kinds.ts';
import type { SwarmTool } from './insectTools.ts';
import { asNewElement, newPlayer, tidyPoint } from './newElements.ts';

export const placePlayer: SwarmTool = {
  id: 'player',
  label: 'Place the player',
  icon: Smile,
  help: 'Click where the player is to start. In mid-game, it starts there after Restart.',
  handles: ({ game }, { width, height }) => {
    const [x, y] = game?.player.start ?? [width / 2, height / 2];
    return game ? [{ x, y }] : [];
  },
  press(point, context) {
    function place({ x, y }: typeof point): void {
      const { params } = context;
      const [index, start] = [params.elements.findIndex(isPlayer), tidyPoint(x, y)];
      const set =
        index < 0
          ? { 'elements.-': asNewElement({ ...newPlayer(params), start }) }
          : { [`elements.${index}.start`]: start };
      context.edit({ set });
    }
    place(point);
    return { move: place };
  },
};
