import { Bug, Crown } from 'lucide-react';
import type { Tool } from '../../../../kit/labView.ts';
import { type ChoiceOption, optionValue, type RangeOption } from '../../../../kit/options.ts';
import type { Point } from '../../../../store/store.ts';
import type { SwarmAction } from '../../model/actions.ts';
import type { SwarmWorld } from '../../model/world.ts';
import { nearestInsect, queensOf } from '../inspect.ts';
import { asNewElement, newInsects, tidyPoint } from './newElements.ts';

export type SwarmTool = Tool<SwarmWorld, SwarmAction>;

const KINDS = [
  { value: 'bee', label: 'Bees' },
  { value: 'beetle', label: 'Beetles' },
  { value: 'swarm', label: 'Swarm' },
] as const;

const KIND: ChoiceOption = {
  kind: 'choice',
  id: 'placeKind',
  label: 'Kind',
  initial: 'bee',
  choices: KINDS,
};

const COUNT: RangeOption = {
  kind: 'range',
  id: 'placeCount',
  label: 'How many',
  initial: 20,
  min: 1,
  max: 300,
  step: 1,
};

export const placeInsects: SwarmTool = {
  id: 'place',
  label: 'Place insects',
  icon: Bug,
  help: 'Click to let insects out there. They join the list of elements.',
  options: [KIND, COUNT],
  press({ x, y }, context) {
    const { value: kind } = KINDS.find(({ value }) => value === optionValue(KIND)) ?? KINDS[0];
    const element = newInsects(context.params, kind, optionValue(COUNT), tidyPoint(x, y));
    context.edit({ set: { 'elements.-': asNewElement(element) } });
    return undefined;
  },
};

/** Steps for which a queen in hand stays put. It is renewed when half of it has gone. */
const HOLD = 1000;

export const dragQueen: SwarmTool = {
  id: 'queen',
  label: 'Drag a queen',
  icon: Crown,
  help: 'Press anywhere to take the nearest queen, then drag her and watch her drones follow.',
  handles: (world) =>
    queensOf(world).map(({ first }) => ({ x: world.x[first], y: world.y[first] })),
  press(start, context) {
    const { run } = context;
    const found = nearestInsect(run.world, queensOf(run.world), start, Infinity);
    if (!found) return undefined;
    const swarm = run.world.params.elements[found.group.element].id;
    let [heldAt, last] = [0, start];
    const carry = (point: Point, hold = HOLD): void => {
      const [x, y] = tidyPoint(point.x, point.y);
      [heldAt, last] = [run.world.tick, point];
      context.edit({ act: { type: 'moveQueen', swarm, x, y, hold } });
    };
    carry(start);
    return {
      move: (point) => carry(point),
      hold(point) {
        if (run.world.tick - heldAt > HOLD / 2) carry(point);
      },
      end: (point) => carry(point, 0),
      abandon: () => carry(last, 0),
    };
  },
};
