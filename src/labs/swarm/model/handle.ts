// What a rule may read and do. Nothing here can reach another insect or leave the field.
import type * as z from 'zod';
import { randomGaussian } from '../../../core/maths/gaussian.ts';
import { clamp } from '../../../core/text/numbers.ts';
import { randomFraction, type Stream } from '../../../core/maths/random.ts';
import { cos, sin } from '../../../core/maths/trigonometry.ts';
import {
  advance,
  type Flown,
  headingOf,
  noteFlight,
  type Poses,
  setHeading,
  steer,
  turn,
} from './geometry/flight.ts';
import { shortWay, type Size, wrap } from './geometry/torus.ts';

/** The values that an element gives to its insects. A rule's settings come on top of these. */
export type Traits = { readonly color: string; readonly speed: number };

export interface Rule<Settings = Record<string, unknown>> {
  /** What one such insect is called. */
  readonly name: string;
  /** Called for each insect on every step. The insect then flies forward. */
  step?(this: void, insect: Insect, settings: Settings): void;
  /** A user's program has this in place of `step`. `programs/` moves its insects. */
  readonly program?: { readonly label: string; readonly followsQueen: boolean };
  readonly shape: 'triangle' | 'disc';
  /** Its character in the text picture. Several are for headings, anticlockwise from the right. */
  readonly marks: string;
  readonly defaults: Traits;
  /** The rule's own parameters, each with a default. */
  readonly settings: { readonly [Name in keyof Settings]: z.ZodType<Settings[Name]> };
}

export interface Place {
  readonly x: number;
  readonly y: number;
}

/** The insect whose turn it is. Angles are in radians, anticlockwise, with 0 to the right. */
export interface Insect extends Place {
  heading: number;
  /** For this step alone. It starts at the element's speed, and stays between 0 and that. */
  speed: number;
  /** Where a drone's queen is, after her own move. Other insects have no queen. */
  readonly queen: Place | null;
  turn(angle: number): void;
  /** Turns by at most `most`, and never past the target. It looks across an edge if that is shorter. */
  turnToward(target: Place, most: number): void;
  /** The random numbers come from the element's own stream. */
  random(low: number, high: number): number;
  chance(probability: number): boolean;
  normal(mean: number, deviation: number): number;
}

const finite = (value: number): number => {
  if (Number.isFinite(value)) return value;
  throw new RangeError(`a rule gave an insect ${value}, where a finite number was expected`);
};

export const NO_QUEEN = -1;
const NO_STREAM: Stream = new Int32Array(0);

type Field = Poses & { readonly params: Size; readonly game?: Flown };

/** One object stands for each insect in turn. Rules see only its `Insect` side. */
export class InsectHandle implements Insect {
  private readonly field: Field;
  private stream = NO_STREAM;
  private index = 0;
  private queenIndex = NO_QUEEN;
  private fullSpeed = 0;
  private chosenSpeed = 0;

  constructor(field: Field) {
    this.field = field;
  }

  startTurn(index: number, speed: number, stream: Stream, queenIndex: number): void {
    this.index = index;
    this.fullSpeed = this.chosenSpeed = speed;
    this.stream = stream;
    this.queenIndex = queenIndex;
  }

  flyForward(): void {
    const { x, y, dx, dy, params, game } = this.field;
    if (game) noteFlight(game, this.field, this.index, this.chosenSpeed);
    advance(x, this.index, this.chosenSpeed * dx[this.index], params.width);
    advance(y, this.index, this.chosenSpeed * dy[this.index], params.height);
  }

  get queen(): Place | null {
    const { field, queenIndex } = this;
    return queenIndex === NO_QUEEN ? null : { x: field.x[queenIndex], y: field.y[queenIndex] };
  }

  get x(): number {
    return this.field.x[this.index];
  }

  get y(): number {
    return this.field.y[this.index];
  }

  get heading(): number {
    return headingOf(this.field, this.index);
  }

  set heading(angle: number) {
    setHeading(this.field, this.index, finite(angle));
  }

  get speed(): number {
    return this.chosenSpeed;
  }

  set speed(speed: number) {
    this.chosenSpeed = clamp(finite(speed), 0, this.fullSpeed);
  }

  turn(angle: number): void {
    turn(this.field.dx, this.field.dy, this.index, finite(angle));
  }

  turnToward(target: Place, most: number): void {
    const { dx, dy, params } = this.field;
    const { width, height } = params;
    const toX = shortWay(wrap(finite(target.x), width) - this.x, width);
    const toY = shortWay(wrap(finite(target.y), height) - this.y, height);
    const limit = clamp(finite(most), 0, Math.PI);
    steer(dx, dy, this.index, toX, toY, cos(limit), sin(limit));
  }

  random(low: number, high: number): number {
    return low + randomFraction(this.stream) * (high - low);
  }

  chance(probability: number): boolean {
    return randomFraction(this.stream) < probability;
  }

  normal(mean: number, deviation: number): number {
    return mean + deviation * randomGaussian(this.stream);
  }
}
