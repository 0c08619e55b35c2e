import { numberField } from '../../../../core/params/fields.ts';
import { MINUTE } from '../../../../core/text/time.ts';
import { canCatch, Front, hasFuel, isDry } from '../flows/fireFront.ts';
import { sourceFields } from '../flows/settings.ts';
import { type Cell, defineRule } from '../handle.ts';

export function light(cell: Cell, amount = 1): void {
  cell.amount = amount;
  cell.scorch();
}

/** A cell's amount is its heat, which is 1 when it catches and then fades. */
export const wildfire = defineRule({
  setup({ source }) {
    if (hasFuel(source)) light(source);
  },

  beforeStep(flow) {
    const minutes = flow.secondsPerStep / MINUTE;
    const front = new Front(flow);
    if (canCatch(flow.source)) light(flow.source);
    for (const cell of flow.burningCells()) {
      if (isDry(cell) && cell.fuel > 0) front.setAge(cell, front.ageOf(cell) + minutes);
      else cell.amount = 0;
    }
    front.advance(minutes);
    for (const cell of flow.burningCells()) if (front.isBurntOut(cell)) cell.amount = 0;
  },

  trouble({ source, alight }) {
    const justLit = source.amount === 1;
    if (source.scorched && alight > 0 && !justLit) return undefined;
    if (source.inSea) return 'cannot burn: its source is in the sea';
    if (source.flooded) return 'cannot burn: its source is under water';
    if (source.fuel === 0) return 'cannot burn: its source is on a firebreak';
    if (justLit) return undefined;
    if (source.inLake && !source.scorched) return 'cannot burn: its source is in a lake';
    if (source.rocky) return 'cannot burn: its source is on lava';
    return source.scorched ? 'is out: the ground at its source has already burnt' : undefined;
  },
  flaw({ amount, scorched }) {
    if (amount > 1) return `holds ${amount}, outside 0 to 1`;
    return scorched ? undefined : 'burns where the land has no scar';
  },
  amountText: (amount) => `${Math.ceil(amount * 100)}% of full heat`,
  needsCellSize: true,
  timed: true,
  layers: 2,

  kind: 'wildfire',
  label: 'Wildfire',
  help: 'Runs uphill and downwind, burns out, and stops at water and firebreaks.',
  medium: 'flame',
  color: '#ff6a14',
  metrics: ['burningCells', 'burntCells', 'burntArea'],
  fields: {
    ...sourceFields,
    spreadRate: numberField({
      label: 'Spread rate',
      help: 'How fast the front advances through ordinary fuel, on level ground in still air.',
      unit: 'm/min',
      min: 0.001,
      max: 1000,
      slider: { min: 0.25, max: 30, step: 0.25 },
    }).default(2.25),
    amount: numberField({
      label: 'Fuel',
      help: 'How long the ground burns: 1 lasts 40 minutes. With little fuel, a slow front dies.',
      min: 0.05,
      max: 1000,
      slider: { min: 0.05, max: 3, step: 0.05 },
    }).default(1),
    windSpeed: numberField({
      label: 'Wind speed',
      help: 'The fire spreads faster with the wind, and slower against it.',
      unit: 'm/s',
      min: 0,
      max: 50,
      slider: { min: 0, max: 20, step: 0.5 },
    }).default(5),
    windFrom: numberField({
      label: 'Wind from',
      help: 'Where the wind comes from, clockwise from north: 270 is a west wind.',
      unit: '°',
      min: 0,
      max: 360,
      slider: { min: 0, max: 360, step: 5 },
    }).default(270),
    patchiness: numberField({
      label: 'Patchiness',
      help: "How much the fuel varies from place to place. The run's seed lays out the patches.",
      min: 0,
      max: 1,
      slider: { min: 0, max: 1, step: 0.05 },
    }).default(0.6),
  },
});
