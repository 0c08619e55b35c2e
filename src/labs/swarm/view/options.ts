import type { ToggleOption } from '../../../kit/options.ts';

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
