// Trials of a scene that is a game: who wins, how long it lasts, and where lives are lost.
import { InputError } from '../core/errors.ts';
import type { Plan } from './plan.ts';
import { type Interval, Moments, wilson } from './statistics.ts';
import { playbackOf } from './trial.ts';

export interface PlayedGame {
  readonly row: number;
  /** Undefined if the step limit came first. */
  readonly verdict: string | undefined;
  readonly steps: number;
  readonly setbacks: readonly { readonly x: number; readonly y: number }[];
}

export interface GameBatch {
  readonly count: number;
  readonly games: readonly PlayedGame[];
}

/** Plays the rows in order, and stops early, after at least one, once `milliseconds` have passed. */
export function playGames(plan: Plan, rows: Iterable<number>, milliseconds = Infinity): GameBatch {
  const deadline = performance.now() + milliseconds;
  const games: PlayedGame[] = [];
  for (const row of rows) {
    const playback = playbackOf(plan, plan.paneOf(plan.caseOf(row)), row);
    playback.playTo(plan.experiment.steps ?? Infinity);
    const { outcome, tick, world } = playback;
    // A broken game is neither won nor lost, and leaving it out would bias the rest.
    if (outcome?.fault) throw new InputError(`With seed ${plan.seedOf(row)}: ${outcome.message}`);
    const setbacks = plan.lab.game?.setbacks?.(world) ?? [];
    games.push({ row, verdict: outcome?.verdict, steps: tick, setbacks });
    if (performance.now() > deadline) break;
  }
  return { count: games.length, games };
}

export interface GameSummary {
  readonly played: number;
  /** Those that the step limit ended. They count as not won. */
  readonly undecided: number;
  readonly winRate: Interval;
  /** Until the game was won or lost. */
  readonly steps: Interval;
}

export function summariseGames(games: readonly PlayedGame[]): GameSummary {
  const steps = new Moments();
  for (const game of games) steps.add(game.steps);
  return {
    played: games.length,
    undecided: games.filter(({ verdict }) => verdict === undefined).length,
    winRate: wilson(games.filter(({ verdict }) => verdict === 'won').length, games.length),
    steps: steps.estimate(),
  };
}
