import { anyDirection, type Strategy } from '../handle.ts';

export const randomWalk: Strategy = {
  label: 'Random walk',
  help: 'Takes a new direction at every step.',
  knows: 'bumper',
  wanders: true,
  beforeMove: anyDirection,
  afterBump: anyDirection,
};
