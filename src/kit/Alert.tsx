import type { ReactNode } from 'react';
import { bringIntoView } from './bringIntoView.ts';

/** Says what went wrong, inside a dialog or a form. Without children, it shows nothing. */
export function Alert({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    children && (
      <p ref={bringIntoView} role="alert" className="problem">
        {children}
      </p>
    )
  );
}
