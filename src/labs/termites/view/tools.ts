import { Bug, Eraser, Paintbrush, Skull } from 'lucide-react';
import { capitalised } from '../../../core/text/words.ts';
import { alongCells } from '../../../kit/alongCells.ts';
import type { Tool } from '../../../kit/labView.ts';
import { type ChoiceOption, optionValue } from '../../../kit/options.ts';
import type { Point } from '../../../store/store.ts';
import { ERASABLE, type TermiteAction } from '../model/actions.ts';
import type { TermiteWorld } from '../model/world.ts';
import { HANDFUL } from './options.ts';

type TermiteTool = Tool<TermiteWorld, TermiteAction>;

const BRUSH = { min: 0.5, max: 50, initial: 2.5 };

const ERASES: ChoiceOption = {
  id: 'erases',
  label: 'Erases',
  initial: 'everything',
  choices: ['everything', ...ERASABLE].map((value) => ({ value, label: capitalised(value) })),
};

function alongPatches(
  actionFor: (from: Point, to: Point, radius: number) => TermiteAction,
): TermiteTool['press'] {
  return alongCells<TermiteWorld, TermiteAction>(
    ({ ground }) => ground,
    (from, to, { radius }) => actionFor(from, to, radius),
  );
}

export const TOOLS: readonly TermiteTool[] = [
  {
    id: 'paint',
    label: 'Paint chips',
    icon: Paintbrush,
    help: 'Drag to put a chip on every empty patch under the brush.',
    brush: BRUSH,
    press: alongPatches((from, to, radius) => ({ type: 'paint', ...from, to, radius })),
  },
  {
    id: 'erase',
    label: 'Erase',
    icon: Eraser,
    help: 'Drag to clear chips, termites and predators.',
    brush: BRUSH,
    options: [ERASES],
    press: alongPatches((from, to, radius) => {
      const what = ERASABLE.filter((each) => ['everything', each].includes(optionValue(ERASES)));
      return { type: 'remove', what, ...from, to, radius };
    }),
  },
  {
    id: 'termites',
    label: 'Drop termites',
    icon: Bug,
    help: 'Click or drag to drop termites.',
    options: [HANDFUL],
    press: alongPatches((_, to) => ({
      type: 'drop',
      kind: 'termites',
      ...to,
      count: optionValue(HANDFUL),
    })),
  },
  {
    id: 'predators',
    label: 'Drop predators',
    icon: Skull,
    help: 'Click or drag to drop predators, one on each patch.',
    press: alongPatches((_, to) => ({ type: 'drop', kind: 'predators', ...to, count: 1 })),
  },
];
