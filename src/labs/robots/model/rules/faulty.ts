import type { Strategy } from '../handle.ts';
import { standard } from './standard.ts';

export const faulty: Strategy = {
  ...standard,
  label: 'Faulty',
  help: 'A Standard robot that now and then loses a step to a random turn.',
  faulty: true,
  wanders: true,
};
