import { Bug, Crown } from 'lucide-react';
import { capitalised } from '../../../../core/text/words.ts';
import type { Tool } from '../../../../kit/labView.ts';
import { type ChoiceOption, optionValue, type RangeOption } from '../../../../kit/options.ts';
import { activeSlot, type Point } from '../../../../store/store.ts';
import type { SwarmAction } from '../../model/actions.ts';
import { queensIn } from '../../model/elements/groups.ts';
import { isSwarmWorld, type SwarmWorld } from '../../model/world.ts';
import { nearestInsect } from '../inspect.ts';
import { asNewElement, newInsects, tidyPoint } from './newElements.ts';

export type SwarmTool = Tool<SwarmWorld, SwarmAction>;

const KIND: ChoiceOption = {
  id: 'placeKind',
  label: 'Kind',
  initial: 'bee',
  get choices() {
    const { world } = activeSlot().session.runs[0];
    return (isSwarmWorld(world) ? world.kinds : []).map(({ name, breeds }) => ({
      value: name,
      label: breeds[0].rule.program?.label ?? capitalised(breeds.length > 1 ? name : `${name}s`),
    }));
  },
};

const COUNT: RangeOption = {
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
    const { kinds } = context.run.world;
    const kind = kinds.find(({ name }) => name === optionValue(KIND)) ?? kinds[0];
    const insects = newInsects(context.params, kind, optionValue(COUNT));
    context.edit({ set: { 'elements.-': asNewElement({ ...insects, start: tidyPoint(x, y) }) } });
    return undefined;
  },
};

/** Steps for which a dragged queen stays put. The hold is renewed halfway through. */
const HOLD = 1000;

export const dragQueen: SwarmTool = {
  id: 'queen',
  label: 'Drag a queen',
  icon: Crown,
  help: 'Press anywhere to take the nearest queen, then drag her and watch her drones follow.',
  handles: (world) =>
    queensIn(world.groups).map(({ first }) => ({ x: world.x[first], y: world.y[first] })),
  press(start, context) {
    const { run } = context;
    const found = nearestInsect(run.world, queensIn(run.world.groups), start, Infinity);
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
