import { FRACTION, numberField } from '../../../../core/params/fields.ts';
import { sourceFields } from '../flows/settings.ts';
import { defineRule } from '../handle.ts';
import { spreadWater } from '../tuned/water.ts';

/** The assignment's water, to the bit. */
export const water = defineRule({
  setup(flow) {
    flow.addEverywhere(flow.settings.initialDepth);
  },

  beforeStep({ source, settings }) {
    source.amount += settings.amount;
  },

  step(cell, { settings }) {
    for (const neighbor of cell.neighbors()) {
      const drop = cell.height + cell.amount - (neighbor.height + neighbor.amount);
      if (drop <= 0) continue;
      const moved = settings.rate * Math.min(drop, cell.amount);
      neighbor.amount += moved;
      cell.amount -= moved;
    }
  },

  // This runs in place of `step` on all but the smallest land. Remove it if you change `step`.
  tuned: spreadWater,
  // A dry cell has nothing to give, so it gets no turn. That only saves time.
  skips: 'empty',

  kind: 'water',
  label: 'Water',
  help: 'Wells up at a source and runs to lower neighbours.',
  medium: 'water',
  color: '#1f78d1',
  metrics: ['wetCells', 'floodedCells', 'deepest', 'waterHeld'],
  fields: {
    ...sourceFields,
    amount: numberField({
      label: 'Inflow',
      help: 'The depth added at the source on each step.',
      unit: 'm a step',
      min: 0,
      max: 1e6,
      slider: { min: 0, max: 50, step: 0.5 },
    }).default(10),
    rate: numberField({
      label: 'Rate of flow',
      help: 'The share of a difference in level that moves to a lower neighbour.',
      ...FRACTION,
    }).default(0.5),
    initialDepth: numberField({
      label: 'Starting depth',
      help: 'Water on every cell when the flow begins. A change shows after Restart.',
      unit: 'm',
      min: 0,
      max: 1e6,
      slider: { min: 0, max: 5, step: 0.05 },
    }).default(0),
  },
});
