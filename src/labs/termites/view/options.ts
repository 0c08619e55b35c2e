import type { ChoiceOption, RangeOption, ToggleOption } from '../../../kit/options.ts';

export const DISPLAY: ChoiceOption = {
  kind: 'choice',
  id: 'display',
  label: 'Display',
  initial: 'picture',
  choices: [
    { value: 'picture', label: 'Picture' },
    { value: 'text', label: 'Text', help: 'One character a patch.' },
  ],
};

export const SHOW_TERMITES: ToggleOption = {
  kind: 'toggle',
  id: 'showTermites',
  label: 'Termites in the picture',
  initial: true,
};

export const TRAILS: ToggleOption = {
  kind: 'toggle',
  id: 'trails',
  label: 'Trails',
  initial: false,
};

export const HANDFUL: RangeOption = {
  kind: 'range',
  id: 'handful',
  label: 'At a time',
  initial: 10,
  min: 1,
  max: 100,
  step: 1,
};
