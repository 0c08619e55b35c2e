import type { ReactNode } from 'react';

/** In a long dialog, the button that failed may be far from the message. */
function bringIntoView(message: HTMLElement | null): void {
  message?.scrollIntoView({ block: 'nearest' });
}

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
