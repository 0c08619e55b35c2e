// Reads `slider`, `toggle` and `choice` from the source alone, so the panel needs no run.
import type { CallExpression, Comment } from 'acorn';
import { log10, pow } from '../../core/maths/elementary.ts';
import { Mistake } from '../errors.ts';
import { MAX_TEXT_LENGTH } from '../limits.ts';
import type { Control } from '../program.ts';
import { type Constant, constantOf } from './constants.ts';

/** A power of ten that gives the slider from 100 to 1,000 stops, or 1 if a whole range has ten. */
function defaultStep(value: number, min: number, max: number): number {
  const fine = pow(10, Math.floor(log10(max - min)) - 2);
  return [value, min, max].every(Number.isInteger) && max - min >= 10 ? 1 : fine;
}

function slider(call: CallExpression, values: Constant[]): Control {
  const numbers = values.filter((value) => typeof value === 'number').filter(Number.isFinite);
  if (numbers.length < values.length || values.length < 3 || values.length > 4) {
    throw new Mistake(
      call,
      'A slider takes three or four numbers: `slider(value, min, max, step)`.',
    );
  }
  const [value, min, max, step = defaultStep(value, min, max)] = numbers;
  if (!(min < max && value >= min && value <= max && Number.isFinite(max - min))) {
    throw new Mistake(
      call,
      `The order is \`slider(value, min, max)\`, so this asks for ${value} on a slider from ${min} to ${max}.`,
    );
  }
  if (!(step > 0)) throw new Mistake(call, "A slider's step must be more than 0.");
  const whole = numbers.length === 4 && [value, min, step].every(Number.isInteger);
  return { control: 'slider', value, min, max, step, whole };
}

function toggle(call: CallExpression, [value, ...others]: Constant[]): Control {
  if (typeof value === 'boolean' && others.length === 0) return { control: 'toggle', value };
  throw new Mistake(call, 'Write `toggle(true)` or `toggle(false)`.');
}

function choice(call: CallExpression, values: Constant[]): Control {
  const choices = values
    .filter((value) =>
      typeof value === 'string' ? value.length <= MAX_TEXT_LENGTH : Number.isFinite(value),
    )
    .filter((value) => typeof value !== 'boolean');
  const alike = choices.every((value) => typeof value === typeof choices[0]);
  if (values.length === 0 || new Set(choices).size < values.length || !alike) {
    throw new Mistake(
      call,
      "A choice is among different texts or different numbers: `choice('left', 'right')`.",
    );
  }
  return { control: 'choice', value: choices[0], choices };
}

const CONTROLS = new Map(Object.entries({ slider, toggle, choice }));

/** Undefined if `maker` is not the name of a control. */
export function controlOf(
  maker: string,
  call: CallExpression,
  known: ReadonlyMap<string, Constant>,
): Control | undefined {
  const make = CONTROLS.get(maker);
  return make?.(
    call,
    call.arguments.map((argument) => {
      const value = constantOf(argument, known);
      if (value !== undefined) return value;
      throw new Mistake(
        argument,
        `Give \`${maker}\` plain values, one by one, that are known before the run: \`slider(5, 0, 10)\`, \`toggle(true)\`, \`choice('left', 'right')\`.`,
      );
    }),
  );
}

/** The comments on the lines straight above `offset`, as one paragraph. */
export function helpAbove(source: string, comments: readonly Comment[], offset: number): string {
  const texts: string[] = [];
  let below = offset;
  for (let at = comments.findLastIndex(({ end }) => end <= offset); at >= 0; at--) {
    const { start, end, value } = comments[at];
    const ownLine = source.slice(source.lastIndexOf('\n', start) + 1, start).trim() === '';
    if (!ownLine || !/^[ \t]*(\r?\n[ \t]*)?$/.test(source.slice(end, below))) break;
    texts.push(value.replace(/^[ \t]*\*+/gm, ''));
    below = start;
  }
  return texts.reverse().join(' ').replace(/\s+/g, ' ').trim();
}
