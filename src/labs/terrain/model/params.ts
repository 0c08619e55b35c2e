import * as z from 'zod';
import {
  choiceField,
  customField,
  numberField,
  withEntryNames,
} from '../../../core/params/fields.ts';
import { MAX_SEED } from '../../../core/limits.ts';
import { withIds } from '../../../core/params/ids.ts';
import { withCommas } from '../../../core/text/numbers.ts';
import { listOf } from '../../../core/params/validate.ts';
import { CELL_SIZE_BOUNDS, MAX_HEIGHT, MAX_RUNNING_CELLS } from '../../../elevation/grid.ts';
import { LENGTH_UNITS, UNITS } from '../../../elevation/lengthUnits.ts';
import { DISASTER } from '../../../places/disaster.ts';
import { flowNames, type FlowSettings, settingsFor } from './flows/settings.ts';
import { gaugeList } from './gauges.ts';
import type { Rules } from './handle.ts';
import { secondsPerStep } from './time.ts';
import { wildfireRule } from './wildfireRule.ts';

export const MAX_FLOWS = 64;
export const MAX_NAME_LENGTH = 200;
/** Larger grids belong in an elevation file, since every edit copies the parameters. */
const MAX_INLINE_CELLS = 10_000;

/** Foothills on which Disaster's fire and its water each start on the floor of a long valley. */
const DISASTER_SEED = 435;

function sideField(label: string, help: string): z.ZodNumber {
  const slider = { min: 50, max: 1200, step: 10 };
  const max = Math.floor(MAX_RUNNING_CELLS / 3);
  return numberField({ label, help, unit: 'cells', integer: true, min: 3, max, slider });
}

const generated = z
  .strictObject({
    generator: choiceField({
      label: 'Landform',
      help: 'The kind of land to generate.',
      choices: [
        { value: 'foothills', label: 'Foothills', help: 'A range that drains east to a plain.' },
        { value: 'volcano', label: 'Volcano', help: 'A gullied cone with a crater.' },
        { value: 'canyon', label: 'Canyon', help: 'A winding gorge in a stepped plateau.' },
        { value: 'island', label: 'Island', help: 'Peaks and bays in a sea at height 0.' },
        { value: 'valley', label: 'River valley', help: 'A river’s bed on a broad flood plain.' },
      ],
    }).default('foothills'),
    rows: sideField('Rows', 'The number of cells from north to south.').default(450),
    columns: sideField('Columns', 'The number of cells from west to east.').default(600),
    roughness: numberField({
      label: 'Roughness',
      help: 'From smooth slopes to crags and deep gullies.',
      min: 0,
      max: 1,
      slider: { min: 0, max: 1, step: 0.05 },
    }).default(0.5),
    seed: numberField({
      label: 'Land seed',
      help: "Each number gives different land. The run's seed does not change the land.",
      integer: true,
      min: 0,
      max: MAX_SEED,
      slider: { min: 1, max: 500, step: 1 },
    }).default(DISASTER_SEED),
  })
  .refine(({ rows, columns }) => rows * columns <= MAX_RUNNING_CELLS, {
    error: 'rows × columns is over the limit of 2048 × 2048 cells in area',
  });

const imported = z.strictObject({
  /** The key of one of the document's assets. */
  heights: z.string().max(64),
  name: z.string().max(MAX_NAME_LENGTH).default('Imported heights'),
  /** Whom the heights come from, shown on the map. */
  credit: z.string().max(MAX_NAME_LENGTH).optional(),
  heightUnit: choiceField({
    label: 'Heights given in',
    help: "The unit of the file's heights. Set it if the land was read in the wrong unit.",
    choices: LENGTH_UNITS.map((value) => ({ value, label: UNITS[value].plural })),
  }).optional(),
});

const inline = listOf(listOf(z.number().min(-MAX_HEIGHT).max(MAX_HEIGHT).nullable()).min(1))
  .min(1)
  .superRefine((rows, context) => {
    const columns = rows[0]?.length ?? 0;
    const odd = rows.findIndex((row) => row.length !== columns);
    const refuse = (message: string, path: number[] = []): void =>
      context.addIssue({ code: 'custom', message, path });
    if (odd >= 0) {
      refuse(`expected ${columns} heights as in row 0, found ${rows[odd].length}`, [odd]);
    } else if (rows.length * columns > MAX_INLINE_CELLS) {
      refuse(`the limit is ${withCommas(MAX_INLINE_CELLS)} cells; open more as an elevation file`);
    } else if (rows.flat().every((height) => height === null)) {
      refuse('expected at least one height');
    }
  });

function cellSide(label: string, help: string): z.ZodNumber {
  const slider = { min: 1, max: 1000, step: 1, logarithmic: true };
  return numberField({ label, help, unit: 'm', min: 0.001, max: CELL_SIZE_BOUNDS.max, slider });
}

const cellSize = z.union([
  cellSide('Cell size', 'The side of a square cell.'),
  z.strictObject({
    width: cellSide('Cell width', 'From west to east.'),
    height: cellSide('Cell height', 'From north to south.'),
  }),
]);

export const MARGINS = [
  { value: 'edge', label: 'Edge', help: 'Rain and lava drain away, as at the border.' },
  { value: 'wall', label: 'Wall', help: 'Rain and lava pool against the margin.' },
] as const;

const landParams = z.strictObject({
  elevation: customField(
    {
      label: 'Land',
      help: 'A generator, imported heights, or a small list of rows of heights.',
      restart: true,
    },
    z.union([generated, imported, inline]),
  ).prefault({}),
  cellSize: customField(
    {
      label: 'Cell size',
      help: "Metres on the ground, in place of the land's own: one number, or a width and a height.",
      restart: true,
    },
    cellSize,
  ).optional(),
  margin: choiceField({
    label: 'Missing margin',
    help: 'What rain, lava and floods meet where the land ends in missing cells. Left out, it is an edge.',
    restart: true,
    choices: MARGINS,
  }).optional(),
  secondsPerStep,
  wildfireRule,
  gauges: gaugeList,
});

export type TerrainParams<Entry = FlowSettings> = z.output<typeof landParams> & { flows: Entry[] };

export function paramsFor(rules: Rules): z.ZodType<TerrainParams> {
  return landParams.extend({
    flows: customField(
      { label: 'Flows', help: 'What spreads over the land. The flows take turns in this order.' },
      withEntryNames(z.array(settingsFor(rules)), (flows, index) => flowNames(rules, flows)[index])
        .max(MAX_FLOWS)
        .overwrite(withIds),
    ).prefault(DISASTER),
  });
}

export type Elevation = TerrainParams['elevation'];
export type Generated = z.output<typeof generated>;

export const DEFAULT_LAND: Generated = generated.parse({});
