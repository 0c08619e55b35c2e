import type { Origin } from '../../../core/lab.ts';
import { STREAM_WORDS } from '../../../core/random.ts';
import type { State, StateReader } from '../../../core/state.ts';
import { MAX_HOLD } from './actions.ts';
import { insectsOf, type SwarmParams } from './params.ts';
import { blankWorld, POSE_PARTS, type SwarmWorld } from './world.ts';

/** How far the squared length of a heading may be from 1. A run stays within about 1e-15. */
const HEADING_TOLERANCE = 1e-9;

const INSECT_BYTES = POSE_PARTS.length * Float64Array.BYTES_PER_ELEMENT;
/** A random stream and a hold. */
const GROUP_BYTES = (STREAM_WORDS + 1) * Int32Array.BYTES_PER_ELEMENT;

export function snapshot({ x, y, dx, dy, streamWords, holds }: SwarmWorld): State {
  return { x, y, dx, dy, streams: streamWords, holds };
}

export function restore(origin: Origin<SwarmParams>, tick: number, state: StateReader): SwarmWorld {
  const world = blankWorld(origin, tick);
  const { x, y, dx, dy, groups, holds } = world;
  const { width, height } = origin.params;
  for (const part of POSE_PARTS) {
    world[part].set(state.view(part, Float64Array, { length: x.length }));
  }
  for (let insect = 0; insect < x.length; insect++) {
    if (x[insect] < 0 || x[insect] >= width) state.fail('x', 'puts an insect outside the world');
    if (y[insect] < 0 || y[insect] >= height) state.fail('y', 'puts an insect outside the world');
    if (Math.abs(dx[insect] * dx[insect] + dy[insect] * dy[insect] - 1) > HEADING_TOLERANCE) {
      state.fail('dx', 'and "dy" hold a heading whose length is not 1');
    }
  }
  world.streamWords.set(state.streams('streams', groups.length));
  holds.set(state.view('holds', Int32Array, { length: groups.length, min: 0, max: MAX_HOLD }));
  if (groups.some(({ kind }, at) => kind !== 'queen' && holds[at] > 0)) {
    state.fail('holds', 'holds an insect that is not a queen');
  }
  return world;
}

export function stateBytes({ params: { elements } }: Origin<SwarmParams>): number {
  let bytes = 0;
  for (const element of elements) {
    if (element.kind === 'flower') continue;
    const groups = element.kind === 'swarm' ? 2 : 1;
    bytes += insectsOf(element) * INSECT_BYTES + groups * GROUP_BYTES;
  }
  return bytes;
}
