import type { ToggleOption } from '../../../kit/options.ts';

export const THREE_D: ToggleOption = {
  kind: 'toggle',
  id: 'threeD',
  label: '3D view',
  initial: false,
};
