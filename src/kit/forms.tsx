import type { ComponentProps, ReactNode } from 'react';

interface FormProps extends Omit<ComponentProps<'form'>, 'onSubmit'> {
  readonly onSubmit: () => void;
}

/** A form that the page handles itself. */
export function Form({ onSubmit, ...rest }: FormProps): ReactNode {
  return (
    <form
      className="stack"
      {...rest}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    />
  );
}

export type TextProps<Tag extends 'input' | 'textarea'> = Omit<ComponentProps<Tag>, 'onChange'> & {
  readonly label: string;
  readonly onChange?: (text: string) => void;
};

/** A line of text under its label. Unlike a `TextBox`, it reports every key press. */
export function TextField({ label, onChange, ...rest }: TextProps<'input'>): ReactNode {
  return (
    <label className="labelled">
      {label}
      <input
        type="text"
        autoComplete="off"
        {...rest}
        onChange={({ target }) => onChange?.(target.value)}
      />
    </label>
  );
}

export function TextArea({ label, onChange, ...rest }: TextProps<'textarea'>): ReactNode {
  return (
    <label className="labelled">
      {label}
      <textarea rows={3} {...rest} onChange={({ target }) => onChange?.(target.value)} />
    </label>
  );
}
