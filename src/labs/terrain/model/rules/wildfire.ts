import { numberField } from '../../../../core/params/fields.ts';
import { frontOf, isDry } from '../flows/fireFront.ts';
import { sourceFields } from '../flows/settings.ts';
import { type Cell, defineRule } from '../handle.ts';

const STEPS_PER_FUEL = 40;

const hasFuel = (cell: Cell): boolean => !cell.scorched && !cell.rocky && !cell.inSea;
const canCatch = (cell: Cell): boolean => hasFuel(cell) && isDry(cell);

function light(cell: Cell, fuelLeft = 1): void {
  cell.amount = fuelLeft;
  cell.scorch();
}

/** A cell's amount is the share of its fuel that is left, which also tells when the cell caught. */
export const wildfire = defineRule({
  setup({ source }) {
    if (hasFuel(source)) light(source);
  },

  beforeStep(flow) {
    const burnTime = flow.settings.amount * STEPS_PER_FUEL;
    if (canCatch(flow.source)) light(flow.source);
    for (const cell of flow.burningCells()) {
      cell.amount = isDry(cell) ? Math.max(0, cell.amount - 1 / burnTime) : 0;
    }
    // Every cell is judged before any is lit, so that the order of the cells does not matter.
    const threatened = flow.cellsBesideFlames().filter(canCatch);
    const ages = threatened.map(frontOf(flow, burnTime));
    for (const [index, age] of ages.entries()) {
      if (age !== undefined) light(threatened[index], 1 - age / burnTime);
    }
  },

  trouble({ source, alight }) {
    const justLit = source.amount === 1;
    if (source.scorched && alight > 0 && !justLit) return undefined;
    if (source.inSea) return 'cannot burn: its source is in the sea';
    if (source.flooded) return 'cannot burn: its source is under water';
    if (justLit) return undefined;
    if (source.rocky) return 'cannot burn: its source is on lava';
    return source.scorched ? 'is out: the ground at its source has already burnt' : undefined;
  },
  flaw({ amount, scorched }) {
    if (amount > 1) return `holds ${amount}, outside 0 to 1`;
    return scorched ? undefined : 'burns where the land has no scar';
  },
  amountText: (amount) => `${Math.ceil(amount * 100)}% of fuel left`,
  needsCellSize: true,
  layers: 2,

  kind: 'wildfire',
  label: 'Wildfire',
  help: 'Runs uphill and downwind, burns out, and stops at water.',
  medium: 'flame',
  color: '#ff6a14',
  metrics: ['burningCells', 'burntCells'],
  fields: {
    ...sourceFields,
    amount: numberField({
      label: 'Fuel',
      help: 'How long a cell burns: 1 lasts 40 steps. With little fuel, a slow front dies.',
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
