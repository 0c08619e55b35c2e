import { anyDirection, type Strategy } from '../handle.ts';

export const standard: Strategy = {
  label: 'Standard',
  help: 'Goes straight, and turns at random when it bumps.',
  knows: 'bumper',
  afterBump: anyDirection,
};
