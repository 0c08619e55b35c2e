import * as z from 'zod';
import { choiceField, numberField } from '../../../core/fields.ts';
import { withCommas } from '../../../core/numbers.ts';

export const MAX_PATCHES = 2048 * 2048;
export const MAX_CHIPS = 100_000_000;
/** Of termites, and again of predators. */
export const MAX_POPULATION = 1_000_000;

function sideField(label: string, help: string): z.ZodNumber {
  return numberField({
    label,
    help,
    unit: 'patches',
    restart: true,
    integer: true,
    min: 1,
    max: MAX_PATCHES,
    slider: { min: 5, max: 1000, step: 1, logarithmic: true },
  });
}

export const fields = {
  width: sideField('Width', 'Patches from left to right.').default(40),
  height: sideField('Height', 'Patches from top to bottom.').default(30),
  chips: numberField({
    label: 'Wood chips',
    help: 'Chips scattered at the start.',
    restart: true,
    integer: true,
    min: 0,
    max: MAX_CHIPS,
    slider: { min: 10, max: 200_000, step: 1, logarithmic: true },
  }).default(400),
  termites: numberField({
    label: 'Termites',
    help: 'A change during a run adds or removes the difference.',
    integer: true,
    min: 0,
    max: MAX_POPULATION,
    slider: { min: 1, max: 100_000, step: 1, logarithmic: true },
  }).default(50),
  predators: numberField({
    label: 'Predators',
    help: 'Each eats one termite on the patch that it enters.',
    integer: true,
    min: 0,
    max: MAX_POPULATION,
    slider: { min: 0, max: 100, step: 1 },
  }).default(0),
  hatchProbability: numberField({
    label: 'Hatch probability',
    help: 'The chance in each step that one termite hatches, on a random patch.',
    unit: 'a step',
    min: 0,
    max: 1,
    slider: { min: 0, max: 1, step: 0.01 },
  }).default(0),
  rule: choiceField({
    label: 'Rule',
    help: 'Where a termite puts its chip when it meets another.',
    restart: true,
    choices: [
      { value: 'stack', label: 'Stack', help: 'On top of it, so piles grow upward.' },
      { value: 'spread', label: 'Spread', help: 'Beside it, so piles grow in area.' },
    ],
  }).default('stack'),
};

const table = z.strictObject(fields);

export type TermiteParams = Readonly<z.output<typeof table>>;

export const termiteParams: z.ZodType<TermiteParams> = table.superRefine((params, context) => {
  const { width, height, chips, rule } = params;
  const patches = width * height;
  const refuse = (name: string, message: string): void =>
    context.addIssue({ code: 'custom', path: [name], message });
  if (patches > MAX_PATCHES) {
    refuse(
      width >= height ? 'width' : 'height',
      `${width} × ${height} patches is over the limit of 2048 × 2048 in area`,
    );
  } else if (chips > mostChips(params)) {
    refuse(
      'chips',
      `the ${rule} rule needs fewer chips than the ${withCommas(patches)} patches, found ${withCommas(chips)}`,
    );
  }
});

/** The most chips, lying and carried, that a world may hold. */
export function mostChips({ width, height, rule }: TermiteParams): number {
  return rule === 'spread' ? width * height - 1 : MAX_CHIPS;
}
