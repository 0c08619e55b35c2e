// Everything here follows from the world's step, so a rewind and a video show the same.
import { TAU } from '../../../../core/maths/trigonometry.ts';
import { fillDiscs, strokeLayers } from '../../../../kit/shapes.ts';
import type { Pen, Viewport } from '../../../../kit/viewport.ts';
import { usePreferences } from '../../../../store/preferences.ts';
import type { Point } from '../../../../store/store.ts';
import { type Game, isLeft, safeSteps } from '../../model/game/game.ts';
import type { Size } from '../../model/geometry/torus.ts';
import type { SwarmWorld } from '../../model/world.ts';
import { inkOn } from '../colors.ts';

const STING_COLOR = '#ff4d4d';
/** Steps for which a sting or a collected flower shows its burst. */
const BURST_STEPS = 45;
/** World pixels that a burst spreads. */
const BURST_REACH = 44;
const SPARKS = 10;
/** CSS pixels. */
const SMALLEST_RADIUS = 4;
/** Only the latest stings are marked. */
const MOST_MARKS = 20;

/** Calls `draw` with the origin at each place where a shape of this reach shows on the field. */
export function atEachImage(
  pen: Pen,
  field: Size,
  at: Point,
  reach: number,
  draw: () => void,
): void {
  const images = (middle: number, size: number): number[] =>
    [middle - size, middle, middle + size].filter((each) => each > -reach && each < size + reach);
  for (const x of images(at.x, field.width)) {
    for (const y of images(at.y, field.height)) {
      pen.save();
      pen.translate(x, y);
      draw();
      pen.restore();
    }
  }
}

/** A disc with two eyes that look along `heading`, in degrees clockwise from north. */
export function paintBody(pen: Pen, radius: number, heading: number, color: string): void {
  const ink = inkOn(color);
  pen.rotate((-heading * TAU) / 360);
  fillDiscs(pen, { x: 0, y: 0 }, [radius * 1.15, ink], [radius, color]);
  for (const side of [-1, 1]) {
    fillDiscs(pen, { x: side * 0.38 * radius, y: 0.42 * radius }, [0.2 * radius, ink]);
  }
}

/** `age` goes from 0 to 1. With reduced motion the burst fades without spreading. */
function paintBurst(pen: Pen, age: number, color: string): void {
  const spread = usePreferences.getState().reducedMotion ? 0.6 : 1 - 0.6 * (1 - age) ** 2;
  pen.globalAlpha = 1 - age;
  pen.beginPath();
  pen.arc(0, 0, 0.7 * BURST_REACH * spread, 0, TAU);
  strokeLayers(pen, [2, color]);
  for (let spark = 0; spark < SPARKS; spark++) {
    pen.rotate(TAU / SPARKS);
    fillDiscs(pen, { x: BURST_REACH * spread, y: 0 }, [3, color]);
  }
}

/** A faint ring where each collected flower stood, and a cross at each sting. */
function paintPast(pen: Pen, { params, tick }: SwarmWorld, game: Game): void {
  function mark(at: Point, step: number, color: string, trace: () => void): void {
    const age = (tick - step) / BURST_STEPS;
    atEachImage(pen, params, at, BURST_REACH + 3, () => {
      pen.globalAlpha = 0.6;
      pen.beginPath();
      trace();
      strokeLayers(pen, [1.5, color]);
      if (age < 1) paintBurst(pen, age, color);
    });
  }
  for (const flower of game.flowers) {
    if (isLeft(flower)) continue;
    mark(flower, flower.collectedAt, flower.element.color, () => pen.arc(0, 0, 4, 0, TAU));
  }
  for (const sting of game.stings.slice(-MOST_MARKS)) {
    mark(sting, sting.tick, STING_COLOR, () => {
      for (const side of [-4, 4]) {
        pen.moveTo(-4, side);
        pen.lineTo(4, -side);
      }
    });
  }
}

/** The player, the ring that runs out with its safety, and what it has collected and suffered. */
export function paintGame(pen: Pen, { scale }: Viewport, world: SwarmWorld): void {
  const { game, params, tick } = world;
  if (!game) return;
  const { player, stings, heading } = game;
  const radius = Math.max(player.radius, SMALLEST_RADIUS / scale);
  const ring = radius + 7 / Math.min(1, scale);
  const safe = safeSteps(game, tick) / (stings.length > 0 ? player.safety : player.headStart);
  pen.beginPath();
  pen.rect(0, 0, params.width, params.height);
  pen.clip();
  paintPast(pen, world, game);
  atEachImage(pen, params, game, 2 * ring, () => {
    pen.globalAlpha = 0.2;
    fillDiscs(pen, { x: 0, y: 0 }, [ring, player.color]);
    pen.globalAlpha = 1;
    if (safe > 0) {
      pen.beginPath();
      pen.arc(0, 0, ring, TAU / 4, TAU / 4 + safe * TAU);
      strokeLayers(
        pen,
        [5, params.background],
        [3, stings.length > 0 ? STING_COLOR : player.color],
      );
    }
    paintBody(pen, radius, heading, player.color);
  });
}
