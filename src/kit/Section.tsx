import type { ReactNode } from 'react';

interface SectionProps {
  readonly title: string;
  /** Buttons at the right of the title. */
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

/** One titled part of a side panel. */
export function Section({ title, actions, children }: SectionProps): ReactNode {
  return (
    <section className="section stack">
      <div className="section-head spread">
        <h2>{title}</h2>
        {actions}
      </div>
      {children}
    </section>
  );
}
