// A tool's choice of a field, and of the value to put in it.
import './tools.css';
import { type ReactNode, useMemo } from 'react';
import { labelOf } from '../../../../core/text/words.ts';
import { Chooser, FieldRow, Select } from '../../../../kit/inputs.tsx';
import { NumberBox, TextBox } from '../../../../kit/NumberBox.tsx';
import { MAX_TEXT_LENGTH } from '../../../../programs/limits.ts';
import type { FieldValue, OwnerInfo, Program } from '../../../../programs/program.ts';
import { setOption } from '../../../../store/looking.ts';
import { activeSlot, useSlot } from '../../../../store/store.ts';
import { type PlainField, plainFields } from '../fields.ts';
import { fieldKey } from '../looks.ts';
import { shownWorld } from '../shownModel.ts';

/** The most texts that are offered, and the most agents or cells that are searched for them. */
const [MOST_TEXTS, MOST_SEARCHED] = [20, 100_000];

export interface Setting extends PlainField {
  readonly value: FieldValue;
}

const fieldOption = (owner: OwnerInfo): string => `field ${owner.name}`;
const valueOption = (owner: OwnerInfo, field: string): string => `value ${fieldKey(owner, field)}`;

/** The texts that the code compares a field with or puts in it, as in `cell.state = 'burning'`. */
function textsInCode({ source }: Program, field: string): string[] {
  const uses = source.matchAll(/([\w$]+)\s*(?::|[=!]?==?)\s*(['"])([^'"\\\n]*)\2/g);
  return Array.from(uses).flatMap(([, name, , text]) => (name === field ? text : []));
}

/** The field that is chosen, with its value. Unless `optional`, the first stands in for none. */
export function settingOf(
  program: Program,
  owner: OwnerInfo,
  optional = false,
): Setting | undefined {
  const { options } = activeSlot();
  const fields = plainFields(owner);
  const field =
    fields.find(({ name }) => name === options[fieldOption(owner)]) ??
    (optional ? undefined : fields.at(0));
  if (!field) return undefined;
  const chosen = options[valueOption(owner, field.name)];
  // Another model may have had a field of this name, with another type.
  if (typeof chosen === field.type) return { ...field, value: chosen };
  if (field.type !== 'string') return { ...field, value: field.type === 'number' ? 1 : true };
  // The first text is usually the starting value, which would paint nothing.
  const texts = [...new Set(textsInCode(program, field.name))];
  return { ...field, value: texts.at(1) ?? texts.at(0) ?? '' };
}

function textsOf(owner: OwnerInfo, field: string): string[] {
  const { program, instance } = shownWorld();
  const texts = new Set(textsInCode(program, field));
  const column = instance.field(owner.name, field);
  for (let handle = 0; handle < Math.min(column.rows, MOST_SEARCHED); handle++) {
    const value = column.get(handle);
    if (typeof value === 'string' && texts.size < MOST_TEXTS) texts.add(value);
  }
  return [...texts];
}

interface ValueProps {
  readonly owner: OwnerInfo;
  readonly setting: Setting;
}

function TextValue({ owner, setting: { name, value } }: ValueProps): ReactNode {
  const texts = useMemo(() => textsOf(owner, name), [owner, name]);
  const set = (text: string): void => setOption(valueOption(owner, name), text);
  const text = String(value);
  const isListed = text !== '' && texts.includes(text);
  const choices = [
    ...texts.filter(Boolean).map((each) => ({ value: each, label: each })),
    { value: '', label: 'Other…' },
  ];
  return (
    <>
      <Select label="Value" value={isListed ? text : ''} choices={choices} onChange={set} />
      {!isListed && (
        <TextBox
          aria-label="Other value"
          size={8}
          maxLength={MAX_TEXT_LENGTH}
          value={text}
          onCommit={set}
        />
      )}
    </>
  );
}

const FLAGS = ['true', 'false'].map((value) => ({ value, label: value }));

function Value({ owner, setting }: ValueProps): ReactNode {
  const { name, value } = setting;
  const set = (next: FieldValue): void => setOption(valueOption(owner, name), next);
  if (typeof value === 'string') return <TextValue {...{ owner, setting }} />;
  if (typeof value === 'number')
    return <NumberBox aria-label="Value" value={value} onCommit={set} />;
  return (
    <Chooser
      label="Value"
      value={String(value)}
      choices={FLAGS}
      onChange={(next) => set(next === 'true')}
    />
  );
}

interface FieldSettingProps {
  readonly program: Program;
  readonly owner: OwnerInfo;
  /** What to call the choice of no field, if there is one. */
  readonly none?: string;
}

export function FieldSetting({ program, owner, none }: FieldSettingProps): ReactNode {
  useSlot(({ options }) => options);
  const setting = settingOf(program, owner, none !== undefined);
  const fields = plainFields(owner).map(({ name }) => ({ value: name, label: labelOf(name) }));
  if (fields.length === 0) return null;
  const choices = none ? [{ value: '', label: none }, ...fields] : fields;
  return (
    <div className="model-setting row">
      <FieldRow label="Set">
        <Select
          label="Field"
          value={setting?.name ?? ''}
          choices={choices}
          onChange={(name) => setOption(fieldOption(owner), name)}
        />
      </FieldRow>
      {setting && (
        <FieldRow label="to">
          <Value {...{ owner, setting }} />
        </FieldRow>
      )}
    </div>
  );
}
