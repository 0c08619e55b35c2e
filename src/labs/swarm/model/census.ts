import type { Census, Herd } from '../../../core/census.ts';
import { applySettings } from '../../../core/params/params.ts';
import { type Group, groupsOf } from './elements/groups.ts';
import { playerIn } from './elements/kinds.ts';
import type { Player } from './elements/player.ts';
import { headingOf } from './geometry/flight.ts';
import { playerJson } from './output.ts';
import type { SwarmWorld } from './world.ts';

/** A group whose element changes its kind starts afresh, and so is another herd. */
function keyOf({ key, breed }: Group): string {
  return `${key} ${breed.rule.name}`;
}

function herdOf(world: SwarmWorld, group: Group): Herd {
  const { first, end, breed } = group;
  const programmed = world.programmed?.get(group.key);
  return {
    kind: breed.rule.name,
    size: end - first,
    identity: keyOf(group),
    values: {
      x: (member) => world.x[first + member],
      y: (member) => world.y[first + member],
      heading: (member) => headingOf(world, first + member),
      element: () => world.params.elements[group.element].id,
    },
    fields: programmed && {
      instance: programmed.instance,
      owner: 'insect',
      handleOf: (member) => programmed.firstHandle + member,
    },
  };
}

function playerKey({ id }: Player): string {
  return `player ${id}`;
}

function playerHerd(world: SwarmWorld): Herd[] {
  const shown = playerJson(world);
  if (!shown || !world.game) return [];
  const { player } = world.game;
  const values = {
    x: () => shown.x,
    y: () => shown.y,
    heading: () => shown.heading,
    element: () => player.id,
  };
  return [{ kind: player.kind, size: 1, identity: playerKey(player), values }];
}

export const swarmCensus: Census<SwarmWorld> = {
  columns: () => ['x', 'y', 'heading', 'element'],
  herds: (world) => [...world.groups.map((group) => herdOf(world, group)), ...playerHerd(world)],
  roll({ kinds }, origin, lab) {
    let { params } = origin;
    return {
      sizes() {
        const groups = groupsOf(kinds, params.elements);
        const sizes = new Map(groups.map((group) => [keyOf(group), group.end - group.first]));
        const player = playerIn(params.elements);
        return player ? sizes.set(playerKey(player), 1) : sizes;
      },
      apply(change) {
        if ('set' in change) params = applySettings(lab, params, change.set);
      },
    };
  },
};
