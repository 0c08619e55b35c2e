import { type ComponentProps, type KeyboardEvent, type ReactNode, useState } from 'react';
import { messageOf } from '../core/errors.ts';
import { readNumber } from '../core/text/numbers.ts';
import { capitalised } from '../core/text/words.ts';
import { clearRefusal, notifyRefusal } from '../store/notices.ts';

interface BoxProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  /** Commits even a value that is typed unchanged, since other panes may have other values. */
  readonly commitsUnchanged?: boolean;
  /** The value changes as the run plays. The box freezes while the user works in it. */
  readonly changing?: boolean;
}

interface TextBoxProps extends BoxProps {
  readonly value: string;
  readonly onCommit: (text: string) => void;
}

/** Commits its text on Enter or when it loses the focus. Escape or undo discards the typing. */
export function TextBox(props: TextBoxProps): ReactNode {
  const { value, onCommit, commitsUnchanged, changing, ...rest } = props;
  const [draft, setDraft] = useState<string>();
  // The frozen value. Showing a new one would clear the selection that the user is about to replace.
  const [frozen, setFrozen] = useState<string>();
  const shown = changing ? (frozen ?? value) : value;

  function discard(): void {
    setDraft(undefined);
    setFrozen(undefined);
  }
  function commit(): void {
    discard();
    if (draft === undefined) return;
    clearRefusal();
    if (draft !== value || commitsUnchanged) onCommit(draft);
  }
  function take(text: string, event: Event): void {
    // The browser's own undo can reach back past Enter, to a value that the lab no longer has.
    if (event instanceof InputEvent && event.inputType.startsWith('history')) discard();
    else setDraft(text);
  }
  function onKeyDown({ key, ctrlKey, metaKey }: KeyboardEvent): void {
    const undoes = (ctrlKey || metaKey) && /^[zy]$/i.test(key) && draft === undefined;
    if (key === 'Enter') commit();
    else if (key === 'Escape' || undoes) discard();
    else setFrozen(shown);
  }
  return (
    <input
      type="text"
      autoComplete="off"
      value={draft ?? shown}
      data-typing={draft === undefined ? undefined : ''}
      // Typing 1 over a selected 1 fires onInput, but not onChange.
      onInput={({ currentTarget, nativeEvent }) => take(currentTarget.value, nativeEvent)}
      onChange={({ currentTarget, nativeEvent }) => take(currentTarget.value, nativeEvent)}
      onFocus={() => setFrozen(shown)}
      onPointerDown={({ currentTarget }) => {
        if (currentTarget === document.activeElement) setFrozen(shown);
      }}
      onBlur={commit}
      onKeyDown={onKeyDown}
      {...rest}
    />
  );
}

interface NumberBoxProps extends BoxProps {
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
  function commit(text: string): void {
    let number: number;
    try {
      number = readNumber(text, { integer });
    } catch (error) {
      const name = rest['aria-label'];
      notifyRefusal(capitalised(name ? `${name}: ${messageOf(error)}` : messageOf(error)));
      return;
    }
    if (number !== value || rest.commitsUnchanged) onCommit(number);
  }
  return (
    <TextBox
      className="number-box"
      inputMode="decimal"
      value={value === undefined ? '' : String(value)}
      onCommit={commit}
      {...rest}
    />
  );
}
