import { InputError, quoted } from '../../core/errors.ts';
import type { Parameter, ParameterValue, ParameterValues } from '../program.ts';

function wanted(parameter: Parameter, value: ParameterValue): string | undefined {
  if (parameter.control === 'toggle')
    return typeof value === 'boolean' ? undefined : 'true or false';
  if (parameter.control === 'choice') {
    return parameter.choices.some((choice) => choice === value)
      ? undefined
      : `one of ${parameter.choices.map(quoted).join(', ')}`;
  }
  const { min, max } = parameter;
  return typeof value === 'number' && value >= min && value <= max
    ? undefined
    : `a number from ${min} to ${max}`;
}

/** The values in the order of the parameters. One that is not `given` keeps its value in `before`. */
export function checkedValues(
  parameters: readonly Parameter[],
  given: ParameterValues,
  before: readonly ParameterValue[],
): ParameterValue[] {
  return parameters.map((parameter, index) => {
    if (!Object.hasOwn(given, parameter.name)) return before[index] ?? parameter.value;
    const value = given[parameter.name];
    const sort = wanted(parameter, value);
    if (sort) throw new InputError(`${parameter.name} must be ${sort}, not ${quoted(value)}`);
    return value;
  });
}
