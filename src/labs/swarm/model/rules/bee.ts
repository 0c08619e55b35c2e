import { numberField } from '../../../../core/params/fields.ts';
import type { Rule } from '../handle.ts';

export type BeeSettings = { angleStd: number };

export const bee: Rule<BeeSettings> = {
  name: 'bee',
  step(insect, { angleStd }) {
    insect.turn(insect.normal(0, angleStd));
  },
  shape: 'triangle',
  marks: '>^<v',
  defaults: { color: '#000000', speed: 2 },
  settings: {
    angleStd: numberField({
      label: 'Wobble',
      help: 'The standard deviation of the random turn in each step. At 0 it flies straight.',
      unit: 'rad',
      min: 0,
      max: 1000,
      slider: { min: 0, max: 1, step: 0.005 },
    }).default(0.2),
  },
};
