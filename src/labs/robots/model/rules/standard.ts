import { anyDirection, bumperStrategy } from '../handle.ts';

export const standard = bumperStrategy({
  label: 'Standard',
  help: 'Goes straight, and turns at random when it bumps.',
  afterBump: anyDirection,
});
