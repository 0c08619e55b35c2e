// Langton's ant: a whole model, as small as one can be.
import * as z from 'zod';
import { plainState } from '../../../../src/core/state/declareState.ts';
import { defineLab } from '../../../../src/core/defineLab.ts';
import { numberField } from '../../../../src/core/params/fields.ts';
import type { World } from '../../../../src/core/lab.ts';
import { createStream, randomFraction } from '../../../../src/core/maths/random.ts';
import { array, counter, streams, type ValuesOf } from '../../../../src/core/state/stateParts.ts';

const params = z.strictObject({
  size: numberField({
    label: 'Size',
    help: 'The width and height of the grid, whose edges wrap round.',
    unit: 'cells',
    integer: true,
    min: 1,
    max: 1000,
    slider: { min: 10, max: 200, step: 1 },
    restart: true,
  }).default(100),
  mistakes: numberField({
    label: 'Mistakes',
    help: 'The chance in each step that the ant turns the wrong way.',
    min: 0,
    max: 1,
    slider: { min: 0, max: 0.1, step: 0.001 },
  }).default(0),
});

type Params = z.infer<typeof params>;

/** Up, right, down and left, so that the next heading is a right turn. */
const HEADINGS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** All that changes during a run. Saving, rewinding and the hash follow from this. */
const declareState = ({ size }: Params) => ({
  /** Row by row: 1 for a black cell, and 0 for a white one. */
  cells: array(Uint8Array, size * size, { max: 1 }),
  x: counter({ max: size - 1 }),
  y: counter({ max: size - 1 }),
  heading: counter({ max: HEADINGS.length - 1 }),
  random: streams(),
});

export type AntWorld = World<Params> & ValuesOf<ReturnType<typeof declareState>>;

/** The ant turns right on white and left on black, flips its cell's colour, and walks on. */
function moveAnt(world: AntWorld): void {
  const { size, mistakes } = world.params;
  const cell = world.y * size + world.x;
  const isWhite = world.cells[cell] === 0;
  const isMistake = randomFraction(world.random) < mistakes;
  const turnsRight = isMistake ? !isWhite : isWhite;
  world.heading = (world.heading + (turnsRight ? 1 : 3)) % 4;
  world.cells[cell] = isWhite ? 1 : 0;
  const [dx, dy] = HEADINGS[world.heading];
  world.x = (world.x + dx + size) % size;
  world.y = (world.y + dy + size) % size;
}

export const ants = defineLab<Params, AntWorld>({
  name: 'ants',
  title: 'Ants',
  normalSpeed: 1000,
  params,
  state: plainState(declareState),
  create: ({ params, seed }) => ({
    tick: 0,
    params,
    cells: new Uint8Array(params.size * params.size),
    x: Math.floor(params.size / 2),
    y: Math.floor(params.size / 2),
    heading: 0,
    random: createStream(seed, 0),
  }),
  step(world, count) {
    for (let step = 0; step < count; step++) moveAnt(world);
    world.tick += count;
  },
  metrics: [{ name: 'black', label: 'Black cells', charted: true }],
  measure: ({ cells }) => ({ black: cells.reduce((sum, cell) => sum + cell, 0) }),
});
