import * as z from 'zod';
import { numberField } from '../../../../core/fields.ts';
import { flowColorField, labelFields, sourceFields } from '../flows/flow.ts';
import { Liquid } from '../tuned/liquid.ts';

export const lavaSettings = z.strictObject({
  kind: z.literal('lava'),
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
    help: 'How fast it creeps. At 1 it runs like rain.',
    min: 0,
    max: 1,
    slider: { min: 0, max: 1, step: 0.01 },
  }).default(0.8),
  cooling: numberField({
    label: 'Cooling',
    help: 'The depth of a thin sheet that turns to rock on each step. Deep lava loses more.',
    unit: 'm a step',
    min: 0,
    max: 1000,
    slider: { min: 0, max: 0.02, step: 0.0005 },
  }).default(0.002),
  color: flowColorField.default('#ff4d12'),
  ...labelFields,
});

/** Metres. Thinner lava is too stiff to move, which gives a flow its blunt nose and its banks. */
const STIFF_DEPTH = 0.6;
/** Metres of lava that make twice as much rock as a thin sheet, so that pools too set in time. */
const POOL_DEPTH = 2;
/** How many times as fast it cools in the sea. */
const QUENCHING = 25;

/** Creeps downhill, cools from below, and becomes new ground. */
export class Lava extends Liquid<z.output<typeof lavaSettings>> {
  readonly medium = 'lava';

  step(): void {
    const { layer, land, settings } = this;
    layer.add(land.cellAt(settings), settings.amount);
    this.run(settings.fluidity, STIFF_DEPTH);
    if (settings.cooling > 0) this.cool(settings.cooling);
  }

  private cool(cooling: number): void {
    const { land } = this;
    const { values: depths, first, end, grid } = this.layer;
    for (let row = 0, start = 0; row < grid.rows; row++, start += grid.columns) {
      for (let cell = start + first[row]; cell < start + end[row]; cell++) {
        const depth = depths[cell];
        if (depth === 0) continue;
        const rate = land.heights[cell] < land.seaLevel ? cooling * QUENCHING : cooling;
        const cooled = Math.min(depth, rate * (1 + depth / POOL_DEPTH));
        depths[cell] -= cooled;
        land.addRock(cell, cooled);
      }
    }
  }
}
