// The parameters that all kinds of element are built from.
import * as z from 'zod';
import {
  colorField,
  customField,
  numberField,
  withEntryNames,
} from '../../../../core/params/fields.ts';

export const MAX_INSECTS = 1_000_000;
export const MAX_ID = 100_000_000;

/** Pixels. The limit for sizes, speeds and coordinates alike. */
export const MAX_LENGTH = 1_000_000;

/** Stands for the id of an element that was given none. */
export const NO_ID = 0;

export const coordinate = z.number().min(-MAX_LENGTH).max(MAX_LENGTH);
export const point = withEntryNames(z.tuple([coordinate, coordinate]), (_, axis) => 'xy'[axis]);

export type Point = z.output<typeof point>;

export function population(label: string, help: string, sliderMax: number): z.ZodNumber {
  const slider = { min: 1, max: sliderMax, step: 1, logarithmic: true };
  return numberField({ label, help, integer: true, min: 0, max: MAX_INSECTS, slider });
}

export const id = z.int().min(NO_ID).max(MAX_ID).default(NO_ID).meta({
  description: 'Keys its random numbers. One that is absent or repeated is filled in.',
});

export const start = customField(
  { label: 'Start', help: 'Where its insects first appear, as [x, y]. Without it, anywhere.' },
  point,
).optional();

export const color = colorField({ label: 'Colour', help: 'Only changes how it is drawn.' });

export const speed = numberField({
  label: 'Speed',
  help: 'The distance moved in each step.',
  unit: 'px/step',
  min: 0,
  max: MAX_LENGTH,
  slider: { min: 0, max: 10, step: 0.1 },
});
