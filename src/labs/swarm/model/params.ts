import * as z from 'zod';
import {
  colorField,
  customField,
  groupField,
  numberField,
  withEntryNames,
} from '../../../core/fields.ts';
import { withCommas } from '../../../core/numbers.ts';
import { listOf } from '../../../core/validate.ts';
import { capitalised } from '../../../core/words.ts';

export const MAX_INSECTS = 1_000_000;
export const MAX_ELEMENTS = 1_000_000;
export const MAX_CORNERS = 10_000;
export const MIN_CORNERS = 3;
export const MAX_ID = 100_000_000;

/** Pixels. It bounds sizes, speeds and coordinates alike. */
const MAX_LENGTH = 1_000_000;

/** Stands for the id of an element that was given none. */
const NO_ID = 0;

export const coordinate = z.number().min(-MAX_LENGTH).max(MAX_LENGTH);
const point = withEntryNames(z.tuple([coordinate, coordinate]), (_, axis) => 'xy'[axis]);

function side(label: string): z.ZodDefault<z.ZodNumber> {
  return numberField({
    label,
    help: 'Whatever leaves by one edge comes back by the opposite one.',
    unit: 'px',
    integer: true,
    min: 1,
    max: MAX_LENGTH,
    slider: { min: 200, max: 2400, step: 50 },
    restart: true,
  }).default(800);
}

function population(label: string, help: string, sliderMax: number): z.ZodNumber {
  const slider = { min: 1, max: sliderMax, step: 1, logarithmic: true };
  return numberField({ label, help, integer: true, min: 0, max: MAX_INSECTS, slider });
}

const id = z.int().min(NO_ID).max(MAX_ID).default(NO_ID).meta({
  description: 'Keys its random numbers. One that is absent or repeated is filled in.',
});

const start = customField(
  { label: 'Start', help: 'Where its insects first appear, as [x, y]. Without it, anywhere.' },
  point,
).optional();

const color = colorField({ label: 'Colour', help: 'Only changes how it is drawn.' });

const count = population('Count', 'How many there are, each on its own path.', 10_000).default(1);

const speed = numberField({
  label: 'Speed',
  help: 'The distance moved in each step.',
  unit: 'px/step',
  min: 0,
  max: MAX_LENGTH,
  slider: { min: 0, max: 10, step: 0.1 },
});

const angleStd = numberField({
  label: 'Wobble',
  help: 'The standard deviation of the random turn in each step. At 0 it flies straight.',
  unit: 'rad',
  min: 0,
  max: 1000,
  slider: { min: 0, max: 1, step: 0.005 },
});

const maxTurnRate = numberField({
  label: 'Turn rate',
  help: 'The most that a drone can turn toward its queen in one step.',
  unit: 'rad/step',
  min: 0,
  max: 1000,
  slider: { min: 0, max: 0.3, step: 0.001 },
});

const turnProbability = numberField({
  label: 'Chance of turning',
  help: 'The probability, in each step, of taking a new heading at random.',
  min: 0,
  max: 1,
  slider: { min: 0, max: 1, step: 0.005 },
});

/** The numbers that follow a colour on a line of a swarm text file. */
export const TRAITS = { speed, angleStd, maxTurnRate, turnProbability };

const bee = z.strictObject({
  kind: z.literal('bee'),
  id,
  color: color.default('#000000'),
  count,
  speed: speed.default(2),
  angleStd: angleStd.default(0.2),
  start,
});

const beetle = z.strictObject({
  kind: z.literal('beetle'),
  id,
  color: color.default('#0000ff'),
  count,
  speed: speed.default(1),
  turnProbability: turnProbability.default(0.01),
  start,
});

const swarm = z.strictObject({
  kind: z.literal('swarm'),
  id,
  drones: population('Drones', 'How many follow the queen.', 100_000).default(100),
  queen: groupField(
    { label: 'Queen', help: 'She wanders like any bee, and ignores her drones.' },
    z.strictObject({
      color: color.default('#ff0000'),
      speed: speed.default(2),
      angleStd: angleStd.default(0.2),
    }),
  ).prefault({}),
  drone: groupField(
    { label: 'Drone', help: 'Each turns toward the queen, then moves like any bee.' },
    z.strictObject({
      color: color.default('#000000'),
      speed: speed.default(2),
      angleStd: angleStd.default(0.2),
      maxTurnRate: maxTurnRate.default(0.07),
    }),
  ).prefault({}),
  start,
});

const flower = z.strictObject({
  kind: z.literal('flower'),
  id,
  color: color.default('#cc79a7'),
  points: customField(
    { label: 'Corners', help: 'Its outline, as [x, y] pairs from the bottom left.' },
    withEntryNames(listOf(point), (_, index) => `Corner ${index + 1}`)
      .min(MIN_CORNERS)
      .max(MAX_CORNERS),
  ),
});

export const elementSchema = z.discriminatedUnion('kind', [bee, beetle, swarm, flower]);

export type Point = z.output<typeof point>;
export type Element = z.output<typeof elementSchema>;
export type ElementInput = z.input<typeof elementSchema>;
export type Flower = z.output<typeof flower>;

export function insectsOf(element: Element): number {
  if (element.kind === 'flower') return 0;
  return element.kind === 'swarm' ? element.drones + 1 : element.count;
}

export function insectCount(elements: readonly Element[]): number {
  return elements.reduce((sum, element) => sum + insectsOf(element), 0);
}

/** Rising ids are unique. Most lists have them, and every edit asks, so this saves a map. */
function idsRise(elements: readonly Element[]): boolean {
  let last = NO_ID;
  for (const element of elements) {
    if (element.id <= last) return false;
    last = element.id;
  }
  return true;
}

/** The first holder of an id keeps it, and the rest take the lowest free ones. */
function withUniqueIds(elements: Element[]): Element[] {
  if (idsRise(elements)) return elements;
  const holders = new Map([[NO_ID, -1]]);
  elements.forEach((element, index) => {
    if (!holders.has(element.id)) holders.set(element.id, index);
  });
  let free = NO_ID;
  return elements.map((element, index) => {
    if (holders.get(element.id) === index) return element;
    do free++;
    while (holders.has(free));
    return { ...element, id: free };
  });
}

/** By its id, so that it keeps its name when others are removed. */
export function titleOf(element: Element): string {
  return `${capitalised(element.kind)} ${element.id}`;
}

const elements = withEntryNames(listOf(elementSchema), (list, index) => titleOf(list[index]))
  .max(MAX_ELEMENTS)
  .refine((list) => insectCount(list) <= MAX_INSECTS, {
    error: `together they hold more than the limit of ${withCommas(MAX_INSECTS)} insects`,
    when: ({ issues }) => issues.length === 0,
  })
  .overwrite(withUniqueIds);

export const swarmParams = z.strictObject({
  width: side('Width'),
  height: side('Height'),
  background: colorField({ label: 'Background', help: 'The colour of the field.' }).default(
    '#b9f0b9',
  ),
  elements: customField(
    { label: 'Elements', help: 'The bees, beetles, swarms and flowers, drawn in this order.' },
    elements,
  ).prefault([{ kind: 'swarm' }]),
});

export type SwarmParams = z.output<typeof swarmParams>;
