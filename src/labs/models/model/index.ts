// The lab as the list of labs knows it. `lab.ts`, which is loaded with the compiler, runs a model.
import * as z from 'zod';
import { defineLab } from '../../../core/defineLab.ts';
import { InputError } from '../../../core/errors.ts';
import type { Lab } from '../../../core/lab.ts';

export const MODELS = 'models';

function needProgram(): never {
  throw new InputError('the models lab runs only with a model: open a .js file, or use labOf');
}

export const models: Lab = defineLab({
  name: MODELS,
  title: 'Models',
  needsProgram: true,
  params: z.strictObject({}),
  state: { snapshot: needProgram, restore: needProgram, bytes: needProgram },
  metrics: [],
  create: needProgram,
  step: needProgram,
  measure: needProgram,
});
