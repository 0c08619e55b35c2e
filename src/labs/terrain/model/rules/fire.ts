import { numberField } from '../../../../core/params/fields.ts';
import { sourceFields } from '../flows/settings.ts';
import { defineRule, type FlowHandle } from '../handle.ts';
import { spreadFire } from '../tuned/fire.ts';

function lightSource({ source, settings }: FlowHandle<{ amount: number }>): void {
  source.amount = settings.amount;
}

/** The assignment's fire, to the bit. */
export const fire = defineRule({
  setup: lightSource,
  beforeStep: lightSource,

  step(cell) {
    if (cell.amount === 0) return;
    for (const neighbor of cell.neighbors()) {
      if (neighbor.height >= cell.height) neighbor.amount = cell.amount;
    }
  },

  // This runs in place of `step` on all but the smallest land. Remove it if you change `step`.
  tuned: spreadFire,
  skips: 'settled',
  uniformAmount: ({ amount }) => amount,

  kind: 'fire',
  label: 'Fire',
  help: 'Lights every neighbour that is at least as high, and never goes out.',
  medium: 'flame',
  color: '#f4511e',
  metrics: ['burningCells'],
  fields: {
    ...sourceFields,
    amount: numberField({
      label: 'Amount',
      help: 'What each burning cell holds. Any amount above 0 burns alike, and 0 puts the fire out.',
      min: 0,
      max: 1e6,
      slider: { min: 0, max: 10, step: 0.5 },
    }).default(1),
  },
});
