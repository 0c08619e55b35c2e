import { numberField } from '../../../../core/params/fields.ts';
import type { Rule } from '../handle.ts';
import { bee } from './bee.ts';

export type DroneSettings = { angleStd: number; maxTurnRate: number };

export const drone: Rule<DroneSettings> = {
  name: 'drone',
  step(insect, { angleStd, maxTurnRate }) {
    if (insect.queen) insect.turnToward(insect.queen, maxTurnRate);
    insect.turn(insect.normal(0, angleStd));
  },
  shape: 'triangle',
  marks: '*',
  defaults: bee.defaults,
  settings: {
    ...bee.settings,
    maxTurnRate: numberField({
      label: 'Turn rate',
      help: 'The most that a drone can turn toward its queen in one step.',
      unit: 'rad/step',
      min: 0,
      max: 1000,
      slider: { min: 0, max: 0.3, step: 0.001 },
    }).default(0.07),
  },
};
