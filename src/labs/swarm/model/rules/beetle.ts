import { numberField } from '../../../../core/params/fields.ts';
import { TAU } from '../../../../core/maths/trigonometry.ts';
import type { Rule } from '../handle.ts';

export type BeetleSettings = { turnProbability: number };

export const beetle: Rule<BeetleSettings> = {
  name: 'beetle',
  step(insect, { turnProbability }) {
    if (insect.chance(turnProbability)) insect.heading = insect.random(0, TAU);
  },
  shape: 'disc',
  marks: 'o',
  defaults: { color: '#0000ff', speed: 1 },
  settings: {
    turnProbability: numberField({
      label: 'Chance of turning',
      help: 'The probability, in each step, of taking a new heading at random.',
      min: 0,
      max: 1,
      slider: { min: 0, max: 1, step: 0.005 },
    }).default(0.01),
  },
};
