import type { ChoiceOption, ToggleOption } from '../../../kit/options.ts';

export const FLOOR: ChoiceOption = {
  id: 'floor',
  label: 'Floor shows',
  initial: 'dirt',
  choices: [
    { value: 'dirt', label: 'Dirt', help: 'The dirt that is left on each tile.' },
    { value: 'visits', label: 'Visits', help: 'How many moves have ended on each tile.' },
  ],
};

export const TRAILS: ToggleOption = { id: 'trails', label: 'Trails', initial: true };

export const ROUTES: ToggleOption = { id: 'routes', label: 'Planned routes', initial: true };
