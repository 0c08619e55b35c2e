import * as z from 'zod';
import { choiceField, FRACTION, numberField, wholeRange } from '../../../core/params/fields.ts';
import { withCommas } from '../../../core/text/numbers.ts';
import { MAX_POPULATION } from './grid/population.ts';
import type { TermiteRule } from './handle.ts';

export const MAX_PATCHES = 2048 * 2048;
export const MAX_CHIPS = 100_000_000;

function sideField(label: string, help: string): z.ZodNumber {
  return numberField({
    label,
    help,
    unit: 'patches',
    restart: true,
    ...wholeRange(1, MAX_PATCHES),
    slider: { min: 5, max: 1000, step: 1, logarithmic: true },
  });
}

const numbers = {
  width: sideField('Width', 'Patches from left to right.').default(40),
  height: sideField('Height', 'Patches from top to bottom.').default(30),
  chips: numberField({
    label: 'Wood chips',
    help: 'Chips scattered at the start.',
    restart: true,
    ...wholeRange(0, MAX_CHIPS),
    slider: { min: 10, max: 200_000, step: 1, logarithmic: true },
  }).default(400),
  termites: numberField({
    label: 'Termites',
    help: 'Changing this during a run adds or removes that many termites.',
    ...wholeRange(0, MAX_POPULATION),
    slider: { min: 1, max: 100_000, step: 1, logarithmic: true },
  }).default(50),
  predators: numberField({
    label: 'Predators',
    help: 'A predator eats one termite on each patch that it enters.',
    ...wholeRange(0, MAX_POPULATION),
    slider: { min: 0, max: 100, step: 1 },
  }).default(0),
  hatchProbability: numberField({
    label: 'Hatch probability',
    help: 'The chance in each step that one termite hatches, on a random patch.',
    unit: 'a step',
    ...FRACTION,
  }).default(0),
};

export type ParamTable = z.ZodObject<
  typeof numbers & { rule: z.ZodDefault<z.ZodEnum<Record<string, string>>> },
  z.core.$strict
>;

export type TermiteParams = Readonly<z.output<ParamTable>>;

export function paramsFor(rules: readonly TermiteRule[]): ParamTable {
  const rule = choiceField({
    label: 'Rule',
    help: 'What each termite does in a step.',
    restart: true,
    choices: rules.map(({ name, label, help }) => ({ value: name, label, help })),
  }).default(rules[0].name);
  return z.strictObject({ ...numbers, rule }).superRefine((params, context) => {
    const { width, height, chips } = params;
    const patches = width * height;
    if (patches > MAX_PATCHES) {
      const message = `${width} × ${height} patches is over the limit of 2048 × 2048 in area`;
      context.addIssue({ code: 'custom', path: [width >= height ? 'width' : 'height'], message });
    } else if (chips > mostChips(params, ruleOf(params, rules))) {
      const message = `the ${params.rule} rule needs fewer chips than the ${withCommas(patches)} patches, found ${withCommas(chips)}`;
      context.addIssue({ code: 'custom', path: ['chips'], message });
    }
  });
}

export function ruleOf(params: TermiteParams, rules: readonly TermiteRule[]): TermiteRule {
  const rule = rules.find(({ name }) => name === params.rule);
  if (!rule) throw new Error(`this lab has no rule "${params.rule}"`);
  return rule;
}

/** The most chips, lying and carried, that a world may hold. */
export function mostChips({ width, height }: TermiteParams, rule: TermiteRule): number {
  return rule.chipsStack ? MAX_CHIPS : width * height - 1;
}
