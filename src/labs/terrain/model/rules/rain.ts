import * as z from 'zod';
import { numberField } from '../../../../core/fields.ts';
import { flowColorField, labelFields } from '../flows/flow.ts';
import { Liquid } from '../tuned/liquid.ts';

export const rainSettings = z.strictObject({
  kind: z.literal('rain'),
  amount: numberField({
    label: 'Rainfall',
    help: 'The depth that falls on every cell on each step.',
    unit: 'm a step',
    min: 0,
    max: 1000,
    slider: { min: 0, max: 0.003, step: 0.00005 },
  }).default(0.0003),
  color: flowColorField.default('#1787c9'),
  ...labelFields,
});

/** Metres that stay on the ground, so that a drying film never dwindles into slow, tiny numbers. */
const DAMP = 1e-12;

/** Falls everywhere, gathers into streams and lakes, and drains off the edges or into the sea. */
export class Rain extends Liquid<z.output<typeof rainSettings>> {
  readonly medium = 'water';

  step(): void {
    const { heights, seaLevel } = this.land;
    this.layer.addEverywhere(this.settings.amount);
    this.run(1, DAMP);
    if (seaLevel === -Infinity) return;
    for (let cell = 0; cell < heights.length; cell++) {
      if (heights[cell] < seaLevel) this.drain(cell);
    }
  }
}
