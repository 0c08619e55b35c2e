import { anyDirection, bumperStrategy } from '../handle.ts';

export const faulty = bumperStrategy({
  label: 'Faulty',
  help: 'A Standard robot that now and then loses a step to a random turn.',
  faulty: true,
  wanders: true,
  afterBump: anyDirection,
});
