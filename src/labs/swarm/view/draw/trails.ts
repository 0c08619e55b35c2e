import { MAX_TRAILS, type Visit } from '../../../../kit/trailLog.ts';
import type { Group } from '../../model/elements/groups.ts';
import { MAX_INSECTS } from '../../model/elements/settings.ts';
import type { SwarmWorld } from '../../model/world.ts';
import type { InsectName } from '../inspect.ts';
import { inkOn } from '../colors.ts';

/** More trails than this would hide the group that leaves them. */
const MOST_IN_A_GROUP = 40;

/** Visits the insects that leave trails: the same number from each group, and the picked one. */
export function walkTrails(world: SwarmWorld, visit: Visit, picked?: InsectName): void {
  const { groups, x, y, params } = world;
  const see = ({ key, first, end }: Group, member: number, color: string): void => {
    const insect = first + member;
    if (insect < end) visit(key * MAX_INSECTS + member, x[insect], y[insect], color);
  };
  const traced = groups.slice(0, MAX_TRAILS - 1);
  const share = Math.min(MOST_IN_A_GROUP, Math.floor((MAX_TRAILS - 1) / traced.length));
  for (const group of traced) {
    for (let member = 0; member < share; member++) see(group, member, group.traits.color);
  }
  const group = picked && groups.find(({ key }) => key === picked.key);
  if (group) see(group, picked.member, inkOn(params.background));
}

/** A trail is broken at any move longer than this, since the insect may have crossed an edge. */
export function longestMove({ params, groups }: SwarmWorld): { x: number; y: number } {
  const fastest = groups.reduce((speed, group) => Math.max(speed, group.traits.speed), 0);
  const longest = (size: number): number => Math.min(size / 2, Math.max(0, size - fastest - 1));
  return { x: longest(params.width), y: longest(params.height) };
}
