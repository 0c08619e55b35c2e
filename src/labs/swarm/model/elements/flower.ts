import * as z from 'zod';
import { customField, withEntryNames } from '../../../../core/params/fields.ts';
import { listOf } from '../../../../core/params/validate.ts';
import { color, id, point } from './settings.ts';

export const MIN_CORNERS = 3;
export const MAX_CORNERS = 10_000;

/** The one element that holds no insects, and so has no rule. */
export const flowerSchema = z.strictObject({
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

export type Flower = z.output<typeof flowerSchema>;
