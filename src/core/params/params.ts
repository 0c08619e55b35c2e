import * as z from 'zod';
import { entryNamerOf, type FieldInfo, infoOf } from './fields.ts';
import type { Lab, Params } from '../lab.ts';
import { childOf, childPath, isList, isWithin, type Settings, withSettings } from './paths.ts';
import { revalidate } from './revalidate.ts';
import { evidentOption, wrappedBy } from './schemas.ts';
import { validate } from './validate.ts';

/** One parameter as it stands. */
export interface Field {
  readonly path: string;
  readonly value: unknown;
  /** Undefined for a part that the table does not describe, such as a list's entry. */
  readonly info: FieldInfo | undefined;
  readonly restart: boolean;
  /** The parameters or entries inside it. */
  children(): Field[];
  child(key: string): Field | undefined;
  /** What the panel calls an entry of this list. Undefined if there is no such entry. */
  entryName(index: number): string | undefined;
}

/** The schema inside a wrapper, or the alternative of a union that `value` takes. */
function unwrap(schema: z.core.$ZodType, value: unknown): z.core.$ZodType | undefined {
  if (schema instanceof z.ZodUnion) {
    return (
      evidentOption(schema, value) ??
      schema.options.find((option) => z.safeParse(option, value).success)
    );
  }
  return schema instanceof z.ZodPipe ? schema.in : wrappedBy(schema);
}

function toField(outer: z.core.$ZodType, value: unknown, path: string, restarts: boolean): Field {
  let schema = outer;
  let info = infoOf(schema);
  for (let inner = unwrap(schema, value); inner; inner = unwrap(schema, value)) {
    schema = inner;
    info ??= infoOf(schema);
  }
  const restart = restarts || (info?.restart ?? false);
  const shape: z.core.$ZodShape = schema instanceof z.ZodObject ? schema.shape : {};
  const entry = schema instanceof z.ZodArray ? schema.element : undefined;

  function child(key: string): Field | undefined {
    const inside = childOf(value, key);
    const part = Object.hasOwn(shape, key) ? shape[key] : inside !== undefined && entry;
    return part ? toField(part, inside, childPath(path, key), restart) : undefined;
  }
  function children(): Field[] {
    return Object.keys(isList(value) ? value : shape).flatMap((key) => child(key) ?? []);
  }
  function entryName(index: number): string | undefined {
    if (!isList(value) || index >= value.length) return undefined;
    return entryNamerOf(schema)?.name(value, index) ?? `${info?.label ?? 'Entry'} ${index + 1}`;
  }
  return { path, value, info, restart, children, child, entryName };
}

/** The whole table, with these values in it. Controls, help and sweep axes all start here. */
export function fieldTree(lab: Lab, params: Params): Field {
  return toField(lab.params, params, '', false);
}

export function fieldAt(lab: Lab, params: Params, path: string): Field | undefined {
  let found: Field | undefined = fieldTree(lab, params);
  const [full] = fullPaths(lab, path);
  for (const key of full.split('.')) found = found?.child(key);
  return found;
}

export function defaultParams<P extends Params>(lab: Pick<Lab<P>, 'params'>): P {
  return validate(lab.params, {});
}

/** The settings with the full path of each slider that goes by its own name. */
export function expanded(lab: Pick<Lab, 'programs'>, settings: Settings): Settings {
  return lab.programs?.expand(settings) ?? settings;
}

/** What a path stands for: a slider's own name means that slider in each program that has it. */
export function fullPaths(lab: Pick<Lab, 'programs'>, path: string): string[] {
  return Object.keys(expanded(lab, { [path]: 0 }));
}

/** Valid parameters after the settings, sharing every untouched part, or an `InputError`. */
export function applySettings<P extends Params>(
  lab: Pick<Lab<P>, 'params' | 'programs'>,
  params: P,
  settings: Settings,
): P {
  return revalidate(lab.params, params, withSettings(params, expanded(lab, settings)));
}

/** The first of the settings' paths that cannot change during a run, if any. */
export function restartPath(lab: Lab, params: Params, settings: Settings): string | undefined {
  const table = fieldTree(lab, params);
  const hasRestart = (field?: Field): boolean =>
    !!field && (field.restart || field.children().some(hasRestart));
  return Object.keys(expanded(lab, settings)).find((path) =>
    isWithin(path, 'programs')
      ? hasRestart(fieldAt(lab, params, path))
      : table.child(path.split('.')[0])?.restart,
  );
}
