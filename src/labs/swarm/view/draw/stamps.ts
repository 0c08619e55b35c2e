import { TAU } from '../../../../core/maths/trigonometry.ts';
import type { Stamp, StampImage } from '../../../../kit/stamps.ts';
import { BEETLE_RADIUS } from './looks.ts';
import { traceBee } from './shapes.ts';

const ROTATIONS = 64;

/** A table of rotations, quicker than `atan2`. Each of a heading's dx and dy has this many steps. */
const STEPS = 128;
const ROTATION_AT = Uint8Array.from({ length: STEPS * STEPS }, (_, cell) => {
  const [dx, dy] = [cell % STEPS, Math.floor(cell / STEPS)].map((part) => part - (STEPS - 1) / 2);
  return Math.round((Math.atan2(dy, dx) / TAU) * ROTATIONS) & (ROTATIONS - 1);
});

export function rotationOf(dx: number, dy: number): number {
  const half = STEPS / 2 - 0.001;
  return ROTATION_AT[(((dy + 1) * half + 0.001) | 0) * STEPS + (((dx + 1) * half + 0.001) | 0)];
}

/** White stamps, to be tinted. */
export interface InsectStamps {
  /** By `rotationOf`. */
  readonly bees: readonly Stamp[];
  readonly beetle: Stamp;
}

export function insectStamps(image: StampImage): InsectStamps {
  const filled = (key: number, trace: (path: CanvasPath) => void): Stamp =>
    image.stamp(key, BEETLE_RADIUS, (context) => {
      trace(context);
      context.fillStyle = 'white';
      context.fill();
    });
  const bees = Array.from({ length: ROTATIONS }, (_, rotation) => {
    const heading = (rotation / ROTATIONS) * TAU;
    return filled(rotation, (path) => traceBee(path, 0, 0, Math.cos(heading), Math.sin(heading)));
  });
  return { bees, beetle: filled(ROTATIONS, (path) => path.arc(0, 0, BEETLE_RADIUS, 0, TAU)) };
}
