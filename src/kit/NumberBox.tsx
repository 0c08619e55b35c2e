import { type ComponentProps, type ReactNode, useState } from 'react';
import { quoted } from '../core/errors.ts';
import { looksGrouped, parseDecimal } from '../core/numbers.ts';
import { notify } from '../store/notices.ts';

type InputProps = Omit<ComponentProps<'input'>, 'value' | 'onChange'>;

interface TextBoxProps extends InputProps {
  readonly value: string;
  readonly onCommit: (text: string) => void;
}

/** Holds what is being typed until Enter or leaving it. Escape takes it back. */
export function TextBox({ value, onCommit, ...rest }: TextBoxProps): ReactNode {
  const [draft, setDraft] = useState<string>();
  const commit = (): void => {
    setDraft(undefined);
    if (draft !== undefined && draft !== value) onCommit(draft);
  };
  return (
    <input
      type="text"
      autoComplete="off"
      value={draft ?? value}
      onChange={({ target }) => setDraft(target.value)}
      onBlur={commit}
      onKeyDown={({ key }) => {
        if (key === 'Enter') commit();
        if (key === 'Escape') setDraft(undefined);
      }}
      {...rest}
    />
  );
}

const GROUPED_BY_POINTS = /^[+-]?[1-9]\d{0,2}(\.\d{3})+$/;

/** The number typed, or what is wrong with it. */
function readNumber(text: string, integer: boolean): number | string {
  const typed = text.trim();
  if (integer && (looksGrouped(typed) || GROUPED_BY_POINTS.test(typed))) {
    return Number(typed.replace(/[.,]/g, ''));
  }
  if (looksGrouped(typed)) {
    const readings = `${typed.replaceAll(',', '')} or ${typed.replace(',', '.')}`;
    return `${quoted(typed)} could mean ${readings}: type one of those.`;
  }
  return parseDecimal(typed) ?? `Expected a number, found ${quoted(typed)}.`;
}

interface NumberBoxProps extends InputProps {
  readonly value: number | undefined;
  readonly integer?: boolean;
  readonly onCommit: (value: number) => void;
}

/** Takes `0,5` and `.5`, which a number input does not in every locale. */
export function NumberBox({
  value,
  integer = false,
  onCommit,
  ...rest
}: NumberBoxProps): ReactNode {
  return (
    <TextBox
      className="number-box"
      inputMode="decimal"
      value={value === undefined ? '' : String(value)}
      onCommit={(text) => {
        const read = readNumber(text, integer);
        if (typeof read === 'number') onCommit(read);
        else notify('error', read);
      }}
      {...rest}
    />
  );
}
