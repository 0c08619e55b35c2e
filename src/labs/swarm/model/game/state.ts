// What is saved of a game. A level without a player saves none of it.
import type { State } from '../../../../core/state/state.ts';
import {
  array,
  checkSameLength,
  counter,
  flattened,
  group,
  number,
  type Part,
  refuseState,
} from '../../../../core/state/stateParts.ts';
import { isFlower } from '../elements/kinds.ts';
import { MAX_LIVES } from '../elements/player.ts';
import type { SwarmParams } from '../params.ts';
import { collectedIn, type Game } from './game.ts';

const NAME = 'player';

type Saved = Pick<Game, 'startedAt' | 'x' | 'y' | 'heading' | 'throttle'> &
  Record<'collectedAt' | 'stingTick' | 'stingX' | 'stingY', Float64Array>;

export function gameParts({ width, height, elements }: SwarmParams, tick: number): Part<Saved> {
  const perSting = (max: number): Part<Float64Array> =>
    array(Float64Array, { start: 0, max: MAX_LIVES }, { min: 0, max });
  return group({
    startedAt: counter({ max: tick }),
    x: number({ min: 0, max: width }),
    y: number({ min: 0, max: height }),
    heading: number({ min: 0, max: 360 }),
    throttle: number({ min: 0, max: 1 }),
    collectedAt: array(Float64Array, elements.filter(isFlower).length, { min: 0, max: tick }),
    stingTick: perSting(tick),
    stingX: perSting(width),
    stingY: perSting(height),
  });
}

export function snapshotOfGame(game: Game): State {
  const { startedAt, x, y, heading, throttle, flowers, stings } = game;
  const saved: Saved = {
    startedAt,
    x,
    y,
    heading,
    throttle,
    collectedAt: Float64Array.from(flowers, (flower) => flower.collectedAt),
    stingTick: Float64Array.from(stings, (sting) => sting.tick),
    stingX: Float64Array.from(stings, (sting) => sting.x),
    stingY: Float64Array.from(stings, (sting) => sting.y),
  };
  return flattened(saved, NAME);
}

/** `fresh` is a new game of these parameters. */
export function restoredGame(fresh: Game, params: SwarmParams, tick: number, state: State): Game {
  const saved = gameParts(params, tick).read(state, NAME);
  const { collectedAt, stingTick, stingX, stingY, ...pose } = saved;
  checkSameLength(`${NAME}.stingTick`, stingTick, stingX, stingY);
  if (pose.x === params.width || pose.y === params.height)
    refuseState(NAME, 'puts the player outside the world');
  const flowers = fresh.flowers.map((flower, at) => ({ ...flower, collectedAt: collectedAt[at] }));
  const stings = Array.from(stingTick, (when, at) => ({
    tick: when,
    x: stingX[at],
    y: stingY[at],
  }));
  return { ...fresh, ...pose, flowers, stings, score: collectedIn(flowers) };
}
