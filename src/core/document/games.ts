import type { Lab } from '../lab.ts';
import type { LabDocument } from './document.ts';

/**
 * Steps a second at which a level is played and timed. A file may set a slower pace than the lab's,
 * but a faster speed was set to skip ahead, and nobody could play at it.
 */
export function paceOf({ normalSpeed }: Lab, { speed = normalSpeed }: LabDocument): number {
  return Math.min(speed, normalSpeed);
}
