// A level with a player is a game. This is what a game keeps; `turn.ts` has its rules.
import type { Outcome } from '../../../../core/lab.ts';
import type { Flower } from '../elements/flower.ts';
import { isFlower, playerIn } from '../elements/kinds.ts';
import { NO_BOT, type Player } from '../elements/player.ts';
import { type Outline, outlineOf } from '../geometry/contact.ts';
import { contains, middleOf } from '../geometry/polygon.ts';
import { wrap } from '../geometry/torus.ts';
import type { Place } from '../handle.ts';
import type { SwarmParams } from '../params.ts';

/** Where the player was at the end of the step in which it was stung. */
export interface Sting extends Place {
  readonly tick: number;
}

/** A flower in a game. Its place is a point of it: its middle, unless that lies outside it. */
export interface Prize extends Place {
  readonly element: Flower;
  readonly outline: Outline;
  /** The step that collected it, or 0 while it is still there. */
  collectedAt: number;
}

export interface Game {
  readonly player: Player;
  /** The step at which the player appeared. */
  readonly startedAt: number;
  x: number;
  y: number;
  /** Degrees clockwise from north. */
  heading: number;
  /** The share of its speed that the player is using, from 0 to 1. */
  throttle: number;
  readonly stings: Sting[];
  /** In the order of their elements' ids. */
  readonly flowers: readonly Prize[];
  /** How many of `flowers` are collected. */
  score: number;
  /** By insect: how far it has flown in this step, before any wrapping. No part of the state. */
  readonly flownX: Float64Array;
  readonly flownY: Float64Array;
}

interface Field {
  readonly tick: number;
  readonly params: SwarmParams;
  readonly x: Float64Array;
}

function prizeOf({ width, height }: SwarmParams, element: Flower): Prize {
  const { points } = element;
  const middle = middleOf(points);
  const [x, y] = contains(points, ...middle) ? middle : points[0];
  const outline = outlineOf(points);
  return { element, outline, x: wrap(x, width), y: wrap(y, height), collectedAt: 0 };
}

function prizesOf(params: SwarmParams, before: readonly Prize[]): Prize[] {
  const earlier = new Map(before.map((prize) => [prize.element.id, prize]));
  return params.elements
    .filter(isFlower)
    .toSorted((a, b) => a.id - b.id)
    .map((flower) => {
      const old = earlier.get(flower.id);
      if (old?.element === flower) return old;
      return { ...prizeOf(params, flower), collectedAt: old?.collectedAt ?? 0 };
    });
}

export function isLeft({ collectedAt }: Prize): boolean {
  return collectedAt === 0;
}

export function collectedIn(flowers: readonly Prize[]): number {
  return flowers.length - flowers.filter(isLeft).length;
}

/** The game of a field, if it has a player. It goes on from `before` if that has the same player. */
export function gameOf({ tick, params, x }: Field, before?: Game): Game | undefined {
  const player = playerIn(params.elements);
  if (!player) return undefined;
  const old = before?.player.id === player.id ? before : undefined;
  const { width, height } = params;
  const [startX, startY] = player.start ?? [width / 2, height / 2];
  const flowers = prizesOf(params, old?.flowers ?? []);
  return {
    player,
    startedAt: old?.startedAt ?? tick,
    x: old?.x ?? wrap(startX, width),
    y: old?.y ?? wrap(startY, height),
    heading: old?.heading ?? 0,
    // A bot starts at full speed, as an insect does. A person starts at rest.
    throttle: old?.player.bot === player.bot ? old.throttle : Number(player.bot !== NO_BOT),
    stings: old?.stings ?? [],
    flowers,
    score: collectedIn(flowers),
    flownX: new Float64Array(x.length),
    flownY: new Float64Array(x.length),
  };
}

export function livesLeft({ player, stings }: Game): number {
  return Math.max(0, player.lives - stings.length);
}

/** How many of the steps after `tick` cannot sting. */
export function safeSteps({ player, startedAt, stings }: Game, tick: number): number {
  const last = stings.at(-1);
  return Math.max(0, (last ? last.tick + player.safety : startedAt + player.headStart) - tick);
}

/** A level without flowers cannot be won: it is a matter of lasting. */
export function isWon({ score, flowers }: Game): boolean {
  return score > 0 && score === flowers.length;
}

const WON: Outcome = { reached: true, verdict: 'won', message: 'every flower is collected' };
const LOST: Outcome = { reached: true, verdict: 'lost', message: 'the last life is gone' };

export function outcomeOf(game: Game | undefined): Outcome | undefined {
  if (!game) return undefined;
  if (isWon(game)) return WON;
  return livesLeft(game) === 0 ? LOST : undefined;
}
