import type { ComponentProps, ReactNode } from 'react';
import { withStep } from '../../../lessons/editing.ts';
import { MAX_LINE, type Step } from '../../../lessons/lesson.ts';
import { reviseLesson } from '../teacher.ts';

export function reviseStep(index: number, changes: Partial<Step>): void {
  reviseLesson((lesson) => withStep(lesson, index, changes));
}

interface LineProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  readonly label: string;
  readonly onChange: (text: string) => void;
}

/** A line of text that is saved at each key. Ctrl Z in it undoes the typing. */
export function Line({ label, onChange, ...input }: LineProps): ReactNode {
  return (
    <label className="labelled">
      {label}
      <input
        type="text"
        data-typing=""
        maxLength={MAX_LINE}
        {...input}
        onChange={({ target }) => onChange(target.value)}
      />
    </label>
  );
}

export function Part({
  title,
  children,
}: {
  readonly title: string;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <fieldset className="lesson-part stack">
      <legend>{title}</legend>
      {children}
    </fieldset>
  );
}
