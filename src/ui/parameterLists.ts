import type { Field } from '../core/params.ts';
import { isList } from '../core/paths.ts';

/** The numbers, choices and other single values under a field. Of a list, only the first entries. */
export function* leafFields(field: Field, mostEntries = Infinity): Generator<Field> {
  const { info, value } = field;
  if (info?.control === 'number' || info?.control === 'choice' || typeof value === 'string') {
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
