import type { RangeOption, ToggleOption } from '../../../kit/options.ts';

export const TRAILS: ToggleOption = { id: 'trails', label: 'Trails', initial: false };

export const TRAIL_LENGTH: RangeOption = {
  id: 'trailLength',
  label: 'Trail length',
  initial: 120,
  min: 20,
  max: 600,
  step: 20,
  unit: 'steps',
};

export const QUEEN_RINGS: ToggleOption = {
  id: 'queenRings',
  label: 'Ring each queen',
  initial: true,
};

export const SHADING: ToggleOption = {
  id: 'shading',
  label: 'Shade crowds by heading',
  initial: true,
};
