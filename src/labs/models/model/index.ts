// The lab as the list of labs knows it. `lab.ts`, which is loaded with the compiler, runs a model.
import * as z from 'zod';
import { defineLab } from '../../../core/defineLab.ts';
import { InputError } from '../../../core/errors.ts';
import type { Lab } from '../../../core/lab.ts';
import { ANY_ACTION } from './actionSchema.ts';
import { MODELS } from './name.ts';

function needProgram(): never {
  throw new InputError(
    'the models lab runs only with a model: open its .js file, or call modelLab',
  );
}

export const models: Lab = defineLab({
  name: MODELS,
  title: 'Models',
  needsProgram: true,
  // These two are for the published JSON Schema. Only the compiler knows one model's names.
  params: z.record(z.string(), z.union([z.number(), z.boolean(), z.string()])),
  actions: {
    schema: ANY_ACTION,
    apply: needProgram,
    describe: needProgram,
    isPlacement: needProgram,
  },
  state: { snapshot: needProgram, restore: needProgram, bytes: needProgram },
  metrics: [],
  create: needProgram,
  step: needProgram,
  measure: needProgram,
});
