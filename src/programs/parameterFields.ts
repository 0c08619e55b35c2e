// A program's sliders as entries of a parameter table, and back.
import * as z from 'zod';
import { choiceField, numberField, toggleField } from '../core/params/fields.ts';
import { childOf } from '../core/params/paths.ts';
import { labelOf } from '../core/text/words.ts';
import type { Parameter, ParameterValues, Program } from './program.ts';

export function fieldOf(parameter: Parameter): z.ZodType {
  const { name, help, restart } = parameter;
  const described = { label: labelOf(name), help, restart };
  if (parameter.control === 'toggle') return toggleField(described).default(parameter.value);
  if (parameter.control === 'slider') {
    const { min, max, step, whole, value } = parameter;
    return numberField({ ...described, min, max, slider: { min, max, step, whole } }).default(
      value,
    );
  }
  const choices = parameter.choices.map((each) => ({ value: `${each}`, label: `${each}` }));
  const field = choiceField({ ...described, choices });
  return z.union([field, z.number().transform(String).pipe(field)]).default(`${parameter.value}`);
}

/** The program's own values for what the table holds. */
export function parameterValues(program: Program, values: unknown): ParameterValues {
  return Object.fromEntries(
    program.parameters.map((parameter) => {
      const value = childOf(values, parameter.name);
      // The table holds every choice as text.
      const chosen =
        parameter.control === 'choice' && parameter.choices.find((each) => `${each}` === value);
      const plain =
        typeof value === 'number' || typeof value === 'boolean' ? value : parameter.value;
      return [parameter.name, chosen === false || chosen === undefined ? plain : chosen];
    }),
  );
}
