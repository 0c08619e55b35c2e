import type { ReactNode } from 'react';
import { TextField, type TextProps } from '../../../kit/forms.tsx';
import { withStep } from '../../../lessons/editing.ts';
import { MAX_LINE, type Step } from '../../../lessons/lesson.ts';
import { reviseLesson } from '../teacher.ts';

export function reviseStep(index: number, changes: Partial<Step>): void {
  reviseLesson((lesson) => withStep(lesson, index, changes));
}

/** A line of text that is saved at each key. Ctrl Z in it undoes the typing. */
export function Line(props: TextProps<'input'>): ReactNode {
  return <TextField data-typing="" maxLength={MAX_LINE} {...props} />;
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
