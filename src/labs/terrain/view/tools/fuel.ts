import { Trees } from 'lucide-react';
import type { Tool } from '../../../../kit/labView.ts';
import { type ChoiceOption, optionValue } from '../../../../kit/options.ts';
import type { TerrainAction } from '../../model/actions.ts';
import type { TerrainWorld } from '../../model/world.ts';
import { alongLines, isAlike } from './brushes.ts';

/** Each value is a multiple of the usual fuel. */
const FUEL: ChoiceOption = {
  id: 'fuel',
  label: 'Paint',
  initial: '0',
  choices: [
    { value: '0', label: 'Firebreak', help: 'Nothing burns here.' },
    { value: '0.4', label: 'Thin fuel', help: 'A wildfire crosses it at 0.4 of its speed.' },
    { value: '1', label: 'Ordinary fuel', help: 'Rubs out a firebreak, other fuel or a lake.' },
    { value: '2.5', label: 'Heavy fuel', help: 'A wildfire crosses it 2.5 times as fast.' },
  ],
};

export const fuelTool: Tool<TerrainWorld, TerrainAction> = {
  id: 'fuel',
  label: 'Firebreaks and fuel',
  icon: Trees,
  help: 'Drag to stop, slow or hasten a Wildfire, but not a Fire.',
  alike: ({ land: one }, { land: other }) =>
    one.grid === other.grid && isAlike(one.fuel, other.fuel),
  brush: { min: 1, max: 60, initial: 2 },
  options: [FUEL],
  press(point, context) {
    const { radius, run } = context;
    const fuel = Number(optionValue(FUEL));
    return alongLines(run.world, point, radius, (cells) =>
      context.edit({ act: { type: 'fuel', cells, radius, fuel } }),
    );
  },
};
