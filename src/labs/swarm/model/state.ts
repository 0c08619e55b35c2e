import { packedState } from '../../../core/state/declareState.ts';
import type { LabState } from '../../../core/lab.ts';
import { array, refuseState, streams } from '../../../core/state/stateParts.ts';
import { MAX_HOLD } from './actions.ts';
import { groupsOf } from './elements/groups.ts';
import { playerIn, type Kinds, totalsOf } from './elements/kinds.ts';
import { gameOf } from './game/game.ts';
import { gameParts, restoredGame, snapshotOfGame } from './game/state.ts';
import type { SwarmParams } from './params.ts';
import type { SwarmWorld } from './world.ts';

/** How far the squared length of a heading may be from 1. A run stays within about 1e-15. */
const HEADING_TOLERANCE = 1e-9;

function checked(world: SwarmWorld): SwarmWorld {
  const { x, y, dx, dy, groups, holds } = world;
  const { width, height } = world.params;
  for (let insect = 0; insect < x.length; insect++) {
    if (x[insect] < 0 || x[insect] >= width) refuseState('x', 'puts an insect outside the world');
    if (y[insect] < 0 || y[insect] >= height) refuseState('y', 'puts an insect outside the world');
    if (Math.abs(dx[insect] * dx[insect] + dy[insect] * dy[insect] - 1) > HEADING_TOLERANCE) {
      refuseState('dx', 'and "dy" hold a heading whose length is not 1');
    }
  }
  if (groups.some(({ breed }, at) => breed.role !== 'queen' && holds[at] > 0)) {
    refuseState('holds', 'holds an insect that is not a queen');
  }
  return world;
}

function insectState(kinds: Kinds): LabState<SwarmParams, SwarmWorld> {
  return packedState({
    declare({ params: { elements } }) {
      const { insects, groups } = totalsOf(kinds, elements);
      const column = array(Float64Array, insects);
      const holds = array(Int32Array, groups, { min: 0, max: MAX_HOLD });
      return { x: column, y: column, dx: column, dy: column, streams: streams(groups), holds };
    },
    pack: ({ x, y, dx, dy, streams, holds }: SwarmWorld) => ({ x, y, dx, dy, streams, holds }),
    unpack: (values, { params, seed }, tick) =>
      checked({
        tick,
        params,
        seed,
        kinds,
        groups: groupsOf(kinds, params.elements),
        ...values,
        streamViews: undefined,
      }),
  });
}

export function stateFor(kinds: Kinds): LabState<SwarmParams, SwarmWorld> {
  const insects = insectState(kinds);
  return {
    snapshot: (world) => ({
      ...insects.snapshot(world),
      ...(world.game && snapshotOfGame(world.game)),
    }),
    restore(origin, tick, state) {
      const world = insects.restore(origin, tick, state);
      const fresh = gameOf(world);
      world.game = fresh && restoredGame(fresh, origin.params, tick, state);
      return world;
    },
    bytes: (origin) =>
      insects.bytes(origin) +
      (playerIn(origin.params.elements) ? gameParts(origin.params, 0).bytes : 0),
  };
}
