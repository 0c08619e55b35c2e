import type { Choice, NumberInfo } from '../../../core/params/fields.ts';
import { clamp } from '../../../core/text/numbers.ts';
import { type Field, fieldAt, fieldTree } from '../../../core/params/params.ts';
import { pathName } from '../../../core/params/pathNames.ts';
import { isWithin } from '../../../core/params/paths.ts';
import { withUnit } from '../../../core/text/words.ts';
import type { Axis } from '../../../experiments/design.ts';
import { unitOf } from '../../../experiments/labels.ts';
import { Plan } from '../../../experiments/plan.ts';
import { formatValue } from '../../../experiments/values.ts';
import { choiceLabel, leafFields } from '../../parameterLists.ts';

/** The most parameters in the list to choose from. An experiment file can vary any. */
const MOST_OFFERED = 200;

/** The controls whose values an experiment can vary. A custom one counts when its value is a word. */
const VARIABLE = ['number', 'choice', 'toggle', 'custom'];

export function fieldOf({ lab, experiment }: Plan, path: string): Field | undefined {
  return fieldAt(lab, experiment.document.panes[0].setup.params, path);
}

export function labelOf(plan: Plan, path: string): string {
  const label = pathName(plan.lab, plan.experiment.document.panes[0].setup.params, path);
  return withUnit({ label, unit: unitOf(fieldOf(plan, path)) });
}

/** A parameter's value in the scenario, with a choice under the name that the lab's panel gives it. */
export function valueText(plan: Plan, path: string): string {
  const field = fieldOf(plan, path);
  return choiceLabel(field, field?.value) ?? formatValue(field?.value);
}

/** The parameters that are neither varied nor set by the cases. */
export function freeParameters(plan: Plan): Choice[] {
  const choices: Choice[] = [];
  const { params } = plan.experiment.document.panes[0].setup;
  for (const { path, info } of leafFields(fieldTree(plan.lab, params))) {
    if (!info || !VARIABLE.includes(info.control)) continue;
    if (plan.paths.some((taken) => isWithin(path, taken))) continue;
    if (choices.push({ value: path, label: labelOf(plan, path) }) === MOST_OFFERED) break;
  }
  return choices;
}

function numbersAround(value: number, { integer, min, max, slider }: NumberInfo): number[] {
  const small = integer && value <= 3 && slider.max <= 100;
  const unit = small ? 1 : value > 0 ? value / 2 : slider.max / 5;
  const values = [1, 2, 3, 4].map((times) => (small || value > 0 ? times : times - 1) * unit);
  const inRange = values.map((each) =>
    clamp(each, min, Math.min(max, Math.max(slider.max, value))),
  );
  return [
    ...new Set(inRange.map((each) => (integer ? Math.round(each) : Number(each.toPrecision(3))))),
  ];
}

/** A first guess at values worth trying, without any that the other parameters rule out. */
export function suggestedAxis(plan: Plan, path: string): Axis {
  const { info, value } = fieldOf(plan, path) ?? {};
  let guesses = [value];
  if (info?.control === 'choice') guesses = info.choices.map((choice) => choice.value);
  if (info?.control === 'toggle') guesses = [false, true];
  if (info?.control === 'number') guesses = numbersAround(Number(value ?? 0), info);
  const values = guesses.filter((guess) => {
    try {
      return new Plan({ ...plan.experiment, vary: [{ path, values: [guess] }] }).paneOf(0);
    } catch {
      return false;
    }
  });
  return { path, values: values.length > 0 ? values : [value] };
}
