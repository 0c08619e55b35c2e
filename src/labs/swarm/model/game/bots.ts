// The built-in bots: one way of playing, at three skills. `../programs/botPrograms.ts` has the same
// as a program, and a test holds the two to the same games. Saved runs rely on every number here.
import type { Choice } from '../../../../core/params/fields.ts';
import { headingOf, wrapped } from '../../../../core/maths/headings.ts';
import { cos, sin } from '../../../../core/maths/trigonometry.ts';
import { TOUCHING } from '../geometry/flight.ts';
import { shortDistance, shortWay } from '../geometry/torus.ts';
import type { SwarmWorld } from '../world.ts';
import { type Game, isLeft, safeSteps } from './game.ts';
import { lookAround, speedOfInsect } from './sight.ts';
import { STING_RADIUS } from './turn.ts';

export interface Skill extends Choice {
  /** Steps from one decision to the next. */
  readonly reaction: number;
  /** Pixels. */
  readonly sight: number;
  /** How much a near miss counts against a detour. */
  readonly care: number;
}

export const SKILLS: readonly Skill[] = [
  { value: 'novice', label: 'Novice', reaction: 32, sight: 55, care: 0.6 },
  { value: 'middling', label: 'Middling', reaction: 25, sight: 65, care: 1 },
  { value: 'expert', label: 'Expert', reaction: 14, sight: 90, care: 2 },
];

/** Degrees off the straight way to the flower. */
const DETOURS = [0, 20, -20, 40, -40, 65, -65, 90, -90, 120, -120, 150, -150, 180];
/** Steps. */
const LOOK_AHEAD = 35;
/** Pixels of clear air that it would like between itself and any insect. */
const MARGIN = 20;

const square = (value: number): number => value * value;

/** An insect's place from the player, its velocity, and the distance at which it stings. */
type Threat = Readonly<Record<'x' | 'y' | 'vx' | 'vy' | 'reach', number>>;

function threatsTo(world: SwarmWorld, game: Game, sight: number): Threat[] {
  const { x, y, dx, dy, params, groups } = world;
  const threats: Threat[] = [];
  lookAround(world, game, sight, (insect, at) => {
    const speed = speedOfInsect(world, insect, at);
    threats.push({
      x: shortWay(x[insect] - game.x, params.width),
      y: shortWay(y[insect] - game.y, params.height),
      vx: speed * dx[insect],
      vy: speed * dy[insect],
      reach: game.player.radius + STING_RADIUS[groups[at].breed.rule.shape],
    });
  });
  return threats;
}

/** It grows with each insect that would pass close, and more if that would be soon. */
function dangerOf(heading: number, speed: number, threats: readonly Threat[]): number {
  const east = speed * sin((heading * Math.PI) / 180);
  const north = speed * cos((heading * Math.PI) / 180);
  let danger = 0;
  for (const { x, y, vx, vy, reach } of threats) {
    const closingX = vx - east;
    const closingY = vy - north;
    const soonest = -(x * closingX + y * closingY) / (square(closingX) + square(closingY) + 1e-9);
    const when = Math.max(1, Math.min(LOOK_AHEAD, soonest));
    const gap = Math.sqrt(square(x + when * closingX) + square(y + when * closingY)) - reach;
    if (gap < MARGIN) danger += square(1 - gap / MARGIN) / (1 + when / 10);
  }
  return danger;
}

/** The way to the nearest flower. With none, it keeps its heading. */
function bearingOf({ params }: SwarmWorld, { x, y, heading, flowers }: Game): number {
  let [least, bearing] = [Infinity, heading];
  for (const flower of flowers.filter(isLeft)) {
    const distance = shortDistance(params, flower.x - x, flower.y - y);
    if (distance >= least) continue;
    least = distance;
    bearing =
      distance < TOUCHING
        ? heading
        : headingOf(shortWay(flower.x - x, params.width), shortWay(flower.y - y, params.height));
  }
  return bearing;
}

/** Lets a built-in bot decide, if the player has one and it is time. */
export function steerByBot(world: SwarmWorld, game: Game): void {
  const skill = SKILLS.find(({ value }) => value === game.player.bot);
  if (!skill || world.tick % skill.reaction !== 0) return;
  const isSafe = safeSteps(game, world.tick) > 2 * LOOK_AHEAD;
  const threats = isSafe ? [] : threatsTo(world, game, skill.sight);
  const bearing = bearingOf(world, game);
  let least = Infinity;
  for (const detour of DETOURS) {
    const danger = dangerOf(bearing + detour, game.player.speed, threats);
    const cost = Math.abs(detour) / 180 + skill.care * danger;
    if (cost >= least) continue;
    least = cost;
    game.heading = wrapped(bearing + detour, 360);
  }
}
