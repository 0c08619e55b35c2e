// The bots of `../game/bots.ts`, as programs for users to read and copy.
import type { BuiltInProgram } from '../../../../programs/support.ts';
import { type Skill, SKILLS } from '../game/bots.ts';

const sourceOf = ({ label, reaction, sight, care }: Skill): string => `export const lab = 'swarm';
export const steers = 'player';
export const title = '${label} bot';

// Steps from one decision to the next.
const reaction = slider(${reaction}, 1, 60, 1);
// How far it sees, in pixels.
const sight = slider(${sight}, 0, 400, 5);
// How much a near miss counts against a detour.
const care = slider(${care}, 0, 20, 0.1);

// Degrees off the straight way to the flower.
const DETOURS = [0, 20, -20, 40, -40, 65, -65, 90, -90, 120, -120, 150, -150, 180];
// Steps.
const LOOK_AHEAD = 35;
// Pixels of clear air that it would like between itself and any insect.
const MARGIN = 20;

// It grows with each insect that would pass close, and more if that would be soon.
function dangerOf(player, heading, threats) {
  const east = player.topSpeed * Math.sin((heading * Math.PI) / 180);
  const north = player.topSpeed * Math.cos((heading * Math.PI) / 180);
  let danger = 0;
  for (const insect of threats) {
    const x = player.dx(insect);
    const y = player.dy(insect);
    const closingX = insect.vx - east;
    const closingY = insect.vy - north;
    const soonest = -(x * closingX + y * closingY) / (closingX ** 2 + closingY ** 2 + 1e-9);
    const when = Math.max(1, Math.min(LOOK_AHEAD, soonest));
    const apart = Math.sqrt((x + when * closingX) ** 2 + (y + when * closingY) ** 2);
    const gap = apart - (player.radius + insect.radius);
    if (gap < MARGIN) danger += (1 - gap / MARGIN) ** 2 / (1 + when / 10);
  }
  return danger;
}

export function step(player) {
  if (tick % reaction !== 0) return;
  const left = flowers.filter((flower) => flower.alive);
  const nearest = minBy(left, (flower) => player.distance(flower));
  if (nearest) player.face(nearest);

  const threats = player.safeSteps > 2 * LOOK_AHEAD ? [] : player.near(sight);
  const costOf = (detour) =>
    Math.abs(detour) / 180 + care * dangerOf(player, player.heading + detour, threats);
  player.heading += minBy(DETOURS, costOf);
}
`;

export const BOT_PROGRAMS: readonly BuiltInProgram[] = SKILLS.map((skill) => ({
  name: skill.value,
  label: `${skill.label} bot`,
  source: sourceOf(skill),
}));
