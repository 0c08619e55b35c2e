import * as z from 'zod';
import {
  type Choice,
  colorField,
  customField,
  numberField,
  withEntryNames,
} from '../../../core/params/fields.ts';
import { withIds } from '../../../core/params/ids.ts';
import { withCommas } from '../../../core/text/numbers.ts';
import { listOf } from '../../../core/params/validate.ts';
import { flowerSchema } from './elements/flower.ts';
import { type Element, insectCount, type Kinds, playersIn, titleOf } from './elements/kinds.ts';
import { playerSchema } from './elements/player.ts';
import { MAX_INSECTS, MAX_LENGTH, NO_ID } from './elements/settings.ts';

export const MAX_ELEMENTS = 1_000_000;

export type SwarmParams<Entry = Element> = {
  width: number;
  height: number;
  background: string;
  elements: Entry[];
};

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

/** Rising ids must be unique. Most lists have them, and this quick check runs at every edit. */
function idsRise(elements: readonly Element[]): boolean {
  let last = NO_ID;
  for (const element of elements) {
    if (element.id <= last) return false;
    last = element.id;
  }
  return true;
}

export function paramsFor(kinds: Kinds, bots: readonly Choice[] = []): z.ZodType<SwarmParams> {
  const player = playerSchema(bots);
  const [first, ...others] = [...kinds.map(({ schema }) => schema), flowerSchema, player];
  const element: z.ZodType<Element> = z.discriminatedUnion('kind', [first, ...others]);
  const elements = withEntryNames(listOf(element), (list, index) => titleOf(list[index]))
    .max(MAX_ELEMENTS)
    .refine((list) => insectCount(kinds, list) <= MAX_INSECTS, {
      error: `together they hold more than the limit of ${withCommas(MAX_INSECTS)} insects`,
      when: ({ issues }) => issues.length === 0,
    })
    .refine((list) => playersIn(list).length <= 1, {
      error: 'a level can have only one player',
      when: ({ issues }) => issues.length === 0,
    })
    .overwrite((list) => (idsRise(list) ? list : withIds(list)));
  return z.strictObject({
    width: side('Width'),
    height: side('Height'),
    background: colorField({ label: 'Background', help: 'The colour of the field.' }).default(
      '#b9f0b9',
    ),
    elements: customField(
      { label: 'Elements', help: 'The insects, the flowers and any player, drawn in this order.' },
      elements,
    ).prefault([{ kind: 'swarm' }]),
  });
}
