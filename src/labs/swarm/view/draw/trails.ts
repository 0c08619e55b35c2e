import { MAX_TRAILS, type Visit } from '../../../../kit/trailLog.ts';
import type { Group } from '../../model/elements/groups.ts';
import { MAX_INSECTS } from '../../model/params.ts';
import type { SwarmWorld } from '../../model/world.ts';
import type { InsectName } from '../inspect.ts';
import { inkOn } from './looks.ts';

/** Trails for one group. More would hide it. */
const MOST_IN_A_GROUP = 40;

/** Visits the picked insect, and an even share of the trails that are left from each group. */
export function walkTrails(world: SwarmWorld, visit: Visit, picked?: InsectName): void {
  const { groups, x, y, params } = world;
  const see = ({ key, first, end }: Group, member: number, color: string): void => {
    const insect = first + member;
    if (insect < end) visit(key * MAX_INSECTS + member, x[insect], y[insect], color);
  };
  const traced = groups.slice(0, MAX_TRAILS - 1);
  const share = Math.min(MOST_IN_A_GROUP, Math.floor((MAX_TRAILS - 1) / traced.length));
  for (const group of traced) {
    for (let member = 0; member < share; member++) see(group, member, group.color);
  }
  const group = picked && groups.find(({ key }) => key === picked.key);
  if (group) see(group, picked.member, inkOn(params.background));
}

/** A longer move went across an edge. Above half the world a step, no move can be told from one. */
export function longestMove({ params, groups }: SwarmWorld): { x: number; y: number } {
  const fastest = groups.reduce((speed, group) => Math.max(speed, group.speed), 0);
  const longest = (size: number): number => Math.min(size / 2, Math.max(0, size - fastest - 1));
  return { x: longest(params.width), y: longest(params.height) };
}
