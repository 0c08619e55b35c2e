import type { Census, Herd } from '../../../core/census.ts';
import { applySettings } from '../../../core/params/params.ts';
import { type Group, groupsOf } from './elements/groups.ts';
import { headingOf } from './geometry/flight.ts';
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

export const swarmCensus: Census<SwarmWorld> = {
  columns: () => ['x', 'y', 'heading', 'element'],
  herds: (world) => world.groups.map((group) => herdOf(world, group)),
  roll({ kinds }, origin, lab) {
    let { params } = origin;
    return {
      sizes: () =>
        new Map(
          groupsOf(kinds, params.elements).map((group) => [keyOf(group), group.end - group.first]),
        ),
      apply(change) {
        if ('set' in change) params = applySettings(lab, params, change.set);
      },
    };
  },
};
