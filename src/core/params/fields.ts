import * as z from 'zod';
import { MAX_SEED } from '../limits.ts';
import { withCommas } from '../text/numbers.ts';

/** What every entry of a parameter table says of itself. */
export interface Described {
  readonly label: string;
  readonly help: string;
  /** A change of it, or of anything inside it, starts the run again. */
  readonly restart?: boolean;
}

export interface NumberInfo extends Described {
  readonly control: 'number';
  readonly unit?: string;
  readonly integer?: boolean;
  /** The hard limits, inclusive. */
  readonly min: number;
  readonly max: number;
  /** The comfortable part of the range. A logarithmic slider gives each decade the same length. */
  readonly slider: {
    readonly min: number;
    readonly max: number;
    readonly step: number;
    readonly logarithmic?: boolean;
    /** Its author gave it whole steps, though other values are allowed. */
    readonly whole?: boolean;
  };
}

export interface Choice<Value extends string = string> {
  readonly value: Value;
  readonly label: string;
  readonly help?: string;
}

export interface ChoiceInfo extends Described {
  readonly control: 'choice';
  readonly choices: readonly Choice[];
}

export interface OtherInfo extends Described {
  /** A `custom` parameter gets its control from its lab's own panel. */
  readonly control: 'toggle' | 'color' | 'text' | 'group' | 'custom';
}

export type FieldInfo = NumberInfo | ChoiceInfo | OtherInfo;

const infos = new WeakMap<z.core.$ZodType, FieldInfo>();

export function infoOf(schema: z.core.$ZodType): FieldInfo | undefined {
  return infos.get(schema);
}

interface EntryNamer {
  name(entries: readonly unknown[], index: number): string;
}

/** Unlike a map, a registry also answers for the copies that `.max()` and its kin make. */
const entryNamers = z.registry<EntryNamer>();

/** Gives a list's entries the names that the panel shows, such as "Swarm 2". */
export function withEntryNames<Schema extends z.ZodType<readonly unknown[]>>(
  list: Schema,
  name: (entries: z.output<Schema>, index: number) => string,
): Schema {
  const namer: EntryNamer = { name };
  entryNamers.add<z.ZodType>(list, namer);
  return list;
}

export function entryNamerOf(list: z.core.$ZodType): EntryNamer | undefined {
  return entryNamers.get(list);
}

function field<Schema extends z.ZodType>(schema: Schema, info: FieldInfo): Schema {
  const described = schema.meta({ title: info.label, description: info.help });
  infos.set(described, info);
  return described;
}

export function boundedNumber({
  integer,
  min,
  max,
}: Pick<NumberInfo, 'integer' | 'min' | 'max'>): z.ZodNumber {
  const kind = integer ? 'a whole number' : 'a number';
  const error = `expected ${kind} from ${withCommas(min)} to the limit of ${withCommas(max)}`;
  const bounded = z.number({ error }).min(min, { error }).max(max, { error });
  return integer ? bounded.int({ error }) : bounded;
}

export const SEED = boundedNumber({ integer: true, min: 0, max: MAX_SEED });

/** Like the other fields, it takes its default from zod: `numberField({…}).default(2)`. */
export function numberField(info: Omit<NumberInfo, 'control'>): z.ZodNumber {
  return field(boundedNumber(info), { ...info, control: 'number' });
}

/** The range of a `numberField` that is a probability or a share. */
export const FRACTION = { min: 0, max: 1, slider: { min: 0, max: 1, step: 0.01 } };

/** The range of a `numberField` that counts things. */
export function wholeRange(min: number, max: number): Pick<NumberInfo, 'integer' | 'min' | 'max'> {
  return { integer: true, min, max };
}

export function choiceField<const Value extends string>(
  info: Described & { readonly choices: readonly Choice<Value>[] },
): z.ZodEnum<z.core.util.ToEnum<Value>> {
  return field(z.enum(info.choices.map(({ value }) => value)), { ...info, control: 'choice' });
}

export function toggleField(info: Described): z.ZodBoolean {
  return field(z.boolean(), { ...info, control: 'toggle' });
}

export function colorField(info: Described): z.ZodString {
  const error = 'expected a colour such as "#ff0000"';
  const hex = z.string({ error }).regex(/^#[0-9a-fA-F]{6}$/, { error });
  return field(hex.toLowerCase(), { ...info, control: 'color' });
}

export function textField(info: Described): z.ZodString {
  return field(z.string().max(200), { ...info, control: 'text' });
}

/** Parameters that belong together. Their controls appear under its label. */
export function groupField<Schema extends z.ZodType>(info: Described, schema: Schema): Schema {
  return field(schema, { ...info, control: 'group' });
}

/** A list, a union or anything else that no plain control edits. Describe it last, after checks. */
export function customField<Schema extends z.ZodType>(info: Described, schema: Schema): Schema {
  return field(schema, { ...info, control: 'custom' });
}
