import type { Strategies } from '../handle.ts';
import { faulty } from './faulty.ts';
import { lanes } from './lanes.ts';
import { nearest } from './nearest.ts';
import { randomWalk } from './randomWalk.ts';
import { roomba } from './roomba.ts';
import { spiral } from './spiral.ts';
import { standard } from './standard.ts';

/** A new strategy is a file in this folder and a line here. */
export const BUILT_IN: Strategies = {
  standard,
  faulty,
  'random-walk': randomWalk,
  spiral,
  roomba,
  lanes,
  nearest,
};
