import { type ReactNode, useEffect, useRef } from 'react';
import { Alert } from '../../kit/Alert.tsx';
import { Button } from '../../kit/Button.tsx';
import { Form } from '../../kit/forms.tsx';

interface QuestionFormProps {
  readonly children: ReactNode;
  /** Why the answers were refused. */
  readonly problem?: string;
  readonly onSubmit: () => void;
  readonly onCancel: () => void;
}

/** A dialog's questions with their buttons. The first of them takes the focus. */
export function QuestionForm(props: QuestionFormProps): ReactNode {
  const { children, problem, onSubmit, onCancel } = props;
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => form.current?.querySelector<HTMLElement>(':checked, [type=text]')?.focus(), []);
  return (
    <Form ref={form} className="questions" onSubmit={onSubmit}>
      {children}
      <Alert>{problem}</Alert>
      <div className="button-row">
        <Button type="submit" variant="primary">
          Continue
        </Button>
        <Button onClick={onCancel}>Cancel</Button>
      </div>
    </Form>
  );
}
