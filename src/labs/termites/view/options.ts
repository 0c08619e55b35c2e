import {
  type ChoiceOption,
  optionValue,
  type RangeOption,
  type ToggleOption,
} from '../../../kit/options.ts';
import type { LabSlot } from '../../../store/store.ts';
import type { Kind } from '../model/grid/population.ts';

export const DISPLAY: ChoiceOption = {
  id: 'display',
  label: 'Display',
  initial: 'picture',
  choices: [
    { value: 'picture', label: 'Picture' },
    { value: 'text', label: 'Text', help: 'One character a patch.' },
  ],
};

export const SHOW_TERMITES: ToggleOption = {
  id: 'showTermites',
  label: 'Termites in the picture',
  initial: true,
};

/** The text display always shows termites. */
export function termitesShown(slot: LabSlot): boolean {
  return optionValue(SHOW_TERMITES, slot) || optionValue(DISPLAY, slot) === 'text';
}

/** From the top down. */
export function kindsShown(showTermites: boolean): Kind[] {
  return showTermites ? ['predators', 'termites'] : ['predators'];
}

export const HANDFUL: RangeOption = {
  id: 'handful',
  label: 'At a time',
  initial: 10,
  min: 1,
  max: 100,
  step: 1,
};
