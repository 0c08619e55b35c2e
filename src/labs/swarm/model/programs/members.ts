// What the names of insects' programs and of bots are both built from.
import type { Argument, HostMembers, Method, Property } from '../../../../programs/host.ts';
import { type Game, livesLeft, safeSteps } from '../game/game.ts';
import type { SwarmWorld } from '../world.ts';

type Getter<View> = Property<View>['get'];

/** What `export const steers` may be. A program that steers the player is a bot. */
export const STEERS = ['insects', 'player'];

export const HEADING = 'Degrees clockwise from north, which is up on the screen.';

export const TARGET: Argument = { name: 'target', type: 'place' };

export function number<View>(help: string, get: Getter<View>): Property<View> {
  return { kind: 'property', type: 'number', help, get };
}

export function place<View>(x: Getter<View>, y: Getter<View>): HostMembers<View> {
  return { x: number('Pixels from the left.', x), y: number('Pixels from the bottom.', y) };
}

export function measurement<View>(help: string, call: Method<View>['call']): Method<View> {
  return { kind: 'method', effect: 'looks', takes: [TARGET], gives: 'number', cost: 6, help, call };
}

/** What anyone can see of the player. A program has a player only while there is a game. */
export function playerMembers<View>(
  worldOf: (view: View) => SwarmWorld,
): HostMembers<View> & Record<'heading' | 'speed', Property<View>> {
  const of =
    (read: (game: Game, tick: number) => number): Getter<View> =>
    (view) => {
      const { game, tick } = worldOf(view);
      return game ? read(game, tick) : NaN;
    };
  return {
    ...place(
      of(({ x }) => x),
      of(({ y }) => y),
    ),
    heading: number(
      HEADING,
      of(({ heading }) => heading),
    ),
    speed: number(
      'Pixels in each step, as it is moving now.',
      of(({ throttle, player }) => throttle * player.speed),
    ),
    radius: number(
      'In pixels.',
      of(({ player }) => player.radius),
    ),
    lives: number('How many it has left.', of(livesLeft)),
    safeSteps: number('For how many more steps nothing can sting it.', of(safeSteps)),
  };
}
