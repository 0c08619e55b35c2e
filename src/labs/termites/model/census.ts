import type { Census, Herd } from '../../../core/census.ts';
import { xOf, yOf } from './grid/ground.ts';
import { cellOf, loadOf, type Population } from './grid/population.ts';
import type { TermiteWorld } from './world.ts';

function positions({ ground }: TermiteWorld, { bodies }: Population): Herd['values'] {
  return {
    x: (member) => xOf(ground, cellOf(bodies[member])),
    y: (member) => yOf(ground, cellOf(bodies[member])),
  };
}

export const termitesCensus: Census<TermiteWorld> = {
  columns: () => ['x', 'y', 'carrying'],
  herds(world) {
    const { termites, predators, program } = world;
    return [
      {
        kind: 'termite',
        size: termites.count,
        identity: (member) => termites.ids[member],
        values: {
          ...positions(world, termites),
          carrying: (member) => loadOf(termites.bodies[member]) === 1,
        },
        fields: program && {
          instance: program.instance,
          owner: 'termite',
          handleOf: (member) => member,
        },
      },
      {
        kind: 'predator',
        size: predators.count,
        // Both kinds count from 1, and an id must name one agent.
        identity: (member) => -predators.ids[member],
        values: positions(world, predators),
      },
    ];
  },
};
