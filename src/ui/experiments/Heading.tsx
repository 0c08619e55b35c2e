import { type ReactNode, useEffect, useRef } from 'react';

/** Takes the focus when it appears, since the button that led here has gone. */
export function Heading({ children }: { readonly children: string }): ReactNode {
  const ref = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    ref.current?.closest('.desk')?.scrollTo(0, 0);
    ref.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h2 ref={ref} tabIndex={-1} className="experiment-heading">
      {children}
    </h2>
  );
}
