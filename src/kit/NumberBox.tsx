import { type ComponentProps, type KeyboardEvent, type ReactNode, useState } from 'react';
import { messageOf } from '../core/errors.ts';
import { readNumber } from '../core/numbers.ts';
import { capitalised } from '../core/words.ts';
import { clearRefusal, notifyRefusal } from '../store/notices.ts';

interface BoxProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  /** Typing the value on show counts as a change, as it must where other panes have other values. */
  readonly commitsUnchanged?: boolean;
  /** The value changes by itself. It then holds still from a click or a key until Enter or leaving. */
  readonly changing?: boolean;
}

interface TextBoxProps extends BoxProps {
  readonly value: string;
  readonly onCommit: (text: string) => void;
}

/** Holds what is being typed until Enter or leaving it. Escape or undo takes it back. */
export function TextBox(props: TextBoxProps): ReactNode {
  const { value, onCommit, commitsUnchanged, changing, ...rest } = props;
  const [draft, setDraft] = useState<string>();
  // A new value would take away the selection that is about to be typed over.
  const [held, setHeld] = useState<string>();
  const shown = changing ? (held ?? value) : value;

  function letGo(): void {
    setDraft(undefined);
    setHeld(undefined);
  }
  function commit(): void {
    letGo();
    if (draft === undefined) return;
    clearRefusal();
    if (draft !== value || commitsUnchanged) onCommit(draft);
  }
  function take(text: string, event: Event): void {
    // The browser's own undo can reach back past Enter, to a value that the lab no longer has.
    if (event instanceof InputEvent && event.inputType.startsWith('history')) letGo();
    else setDraft(text);
  }
  function onKeyDown({ key, ctrlKey, metaKey }: KeyboardEvent): void {
    const undoes = (ctrlKey || metaKey) && /^[zy]$/i.test(key) && draft === undefined;
    if (key === 'Enter') commit();
    else if (key === 'Escape' || undoes) letGo();
    else setHeld(shown);
  }
  return (
    <input
      type="text"
      autoComplete="off"
      value={draft ?? shown}
      data-typing={draft === undefined ? undefined : ''}
      // Typing 1 over a selected 1 is an input, but no change.
      onInput={({ currentTarget, nativeEvent }) => take(currentTarget.value, nativeEvent)}
      onChange={({ currentTarget, nativeEvent }) => take(currentTarget.value, nativeEvent)}
      onFocus={() => setHeld(shown)}
      onPointerDown={({ currentTarget }) => {
        if (currentTarget === document.activeElement) setHeld(shown);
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
