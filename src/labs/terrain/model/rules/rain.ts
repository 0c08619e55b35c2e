import { numberField } from '../../../../core/params/fields.ts';
import { defineRule } from '../handle.ts';

/** Metres that stay on the ground. Without them a film would dwindle into tiny, slow numbers. */
const DAMP = 1e-12;

export const rain = defineRule({
  beforeStep(flow) {
    flow.addEverywhere(flow.settings.amount);
    flow.runDownhill(1, DAMP);
    flow.drainIntoSea();
  },

  drains: true,

  kind: 'rain',
  label: 'Rain',
  help: 'Falls everywhere, gathers into streams and lakes, and drains off the edges.',
  medium: 'water',
  color: '#1787c9',
  metrics: ['floodedCells', 'deepest', 'waterHeld', 'waterDrained'],
  fields: {
    amount: numberField({
      label: 'Rainfall',
      help: 'The depth that falls on every cell on each step.',
      unit: 'm a step',
      min: 0,
      max: 1000,
      slider: { min: 0, max: 0.003, step: 0.00005 },
    }).default(0.0003),
  },
});
