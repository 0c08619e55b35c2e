import { FRACTION, numberField } from '../../../../core/params/fields.ts';
import { sourceFields } from '../flows/settings.ts';
import { defineRule } from '../handle.ts';

/** Metres. Thinner lava is too stiff to move, which gives a flow its blunt nose and its banks. */
const STIFF_DEPTH = 0.6;
/** Metres. Lava this deep makes twice as much rock as a thin sheet, so that pools set in time. */
const POOL_DEPTH = 2;
/** How many times as fast lava cools in the sea. */
const QUENCHING = 25;

export const lava = defineRule({
  beforeStep(flow) {
    flow.source.amount += flow.settings.amount;
    flow.runDownhill(flow.settings.fluidity, STIFF_DEPTH);
  },

  step(cell, { settings }) {
    const cooling = cell.inSea ? settings.cooling * QUENCHING : settings.cooling;
    cell.solidify(Math.min(cell.amount, cooling * (1 + cell.amount / POOL_DEPTH)));
  },

  skips: 'empty',
  drains: true,
  layers: 3,

  kind: 'lava',
  label: 'Lava',
  help: 'Creeps downhill, cools, and becomes new ground.',
  medium: 'lava',
  color: '#ff4d12',
  metrics: ['lavaCells', 'lavaHeld', 'lavaCooled', 'lavaDrained', 'lavaReach', 'rockThickest'],
  fields: {
    ...sourceFields,
    amount: numberField({
      label: 'Eruption',
      help: 'The depth added at the vent on each step.',
      unit: 'm a step',
      min: 0,
      max: 1e6,
      slider: { min: 0, max: 100, step: 1 },
    }).default(30),
    fluidity: numberField({
      label: 'Fluidity',
      help: 'How fast the lava creeps. At 1 it runs like rain.',
      ...FRACTION,
    }).default(0.8),
    cooling: numberField({
      label: 'Cooling',
      help: 'The depth of a thin sheet that turns to rock on each step. Deep lava loses more.',
      unit: 'm a step',
      min: 0,
      max: 1000,
      slider: { min: 0, max: 0.02, step: 0.0005 },
    }).default(0.002),
  },
});
