import type { NamedCase } from '../../../experiments/design.ts';
import type { Plan } from '../../../experiments/plan.ts';
import { choiceLabel } from '../../parameterLists.ts';
import { fieldOf } from './parameters.ts';

const NUMBER = /\d+(?:\.\d+)?/g;
const UNNAMED = /^Case \d+$/;

/** A copy of the last case, under a name that is free. */
export function anotherCase(cases: readonly NamedCase[]): NamedCase {
  let number = cases.length + 1;
  while (cases.some(({ name }) => name === `Case ${number}`)) number++;
  const last = cases.at(-1);
  return {
    set: {},
    ...last,
    name: `Case ${number}`,
    ...(last?.x !== undefined && { x: last.x + 1 }),
  };
}

function numbersIn(set: NamedCase['set']): number[] {
  return Object.values(set).filter((value) => typeof value === 'number');
}

/** Updates a name that is made of the case's numbers, such as "10 × 30". Undefined for other names. */
function renumbered(
  name: string,
  before: NamedCase['set'],
  after: NamedCase['set'],
): string | undefined {
  const isMadeOfThem = name.match(NUMBER)?.join() === numbersIn(before).join();
  if (!isMadeOfThem || UNNAMED.test(name)) return undefined;
  const numbers = numbersIn(after);
  return name.replace(NUMBER, (old) => String(numbers.shift() ?? old));
}

/** Sets one of a case's values, and renames the case if it was named after the old value. */
export function withSetting(
  plan: Plan,
  at: number,
  path: string,
  value: unknown,
): Partial<NamedCase> {
  const { cases } = plan.experiment;
  const before = cases[at].set;
  const set = { ...before, [path]: value };
  const suffix = ` (${at + 1})`;
  const name = cases[at].name.endsWith(suffix)
    ? cases[at].name.slice(0, -suffix.length)
    : cases[at].name;
  const labelOf = (each: unknown): string | undefined => choiceLabel(fieldOf(plan, path), each);
  const renamed = name === labelOf(before[path]) ? labelOf(value) : renumbered(name, before, set);
  if (renamed === undefined) return { set };
  const taken = cases.some((other, index) => index !== at && other.name === renamed);
  return { set, name: taken ? renamed + suffix : renamed };
}
