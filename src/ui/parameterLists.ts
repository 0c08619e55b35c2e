import type { Lab, Params } from '../core/lab.ts';
import { type Field, fieldAt } from '../core/params/params.ts';
import { isList } from '../core/params/paths.ts';

/** The numbers, choices and other single values under a field. Of a list, only the first entries. */
export function* leafFields(field: Field, mostEntries = Infinity): Generator<Field> {
  const { info, value } = field;
  if (
    info?.control === 'number' ||
    info?.control === 'choice' ||
    info?.control === 'toggle' ||
    typeof value === 'string'
  ) {
    yield field;
    return;
  }
  const inner = isList(value)
    ? value.slice(0, mostEntries).flatMap((_, at) => field.child(String(at)) ?? [])
    : field.children();
  for (const child of inner) yield* leafFields(child, mostEntries);
}

/** What the panel calls this value, if the field is a choice that has it. */
export function choiceLabel(field: Field | undefined, value: unknown): string | undefined {
  const choices = field?.info?.control === 'choice' ? field.info.choices : [];
  return choices.find((choice) => choice.value === value)?.label;
}

/** For each program that has sliders and is in use in any of these panes, the group that holds them. */
export function programGroups(lab: Lab, panes: readonly Params[]): Field[] {
  const names = new Set(panes.flatMap((params) => lab.programs?.inUse(params) ?? []));
  return [...names]
    .flatMap((name) => fieldAt(lab, panes[0], `programs.${name}`) ?? [])
    .filter((group) => group.children().length > 0);
}
