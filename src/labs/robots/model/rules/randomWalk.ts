import { anyDirection, bumperStrategy } from '../handle.ts';

export const randomWalk = bumperStrategy({
  label: 'Random walk',
  help: 'Takes a new direction at every step.',
  wanders: true,
  beforeMove: anyDirection,
  afterBump: anyDirection,
});
