import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface OfferProps {
  readonly icon: LucideIcon;
  readonly title: string;
  readonly detail: ReactNode;
  /** Its buttons and settings. */
  readonly children: ReactNode;
}

/** One thing that a dialog can hand over. */
export function Offer({ icon: Icon, title, detail, children }: OfferProps): ReactNode {
  return (
    <section className="offer">
      <Icon aria-hidden />
      <h3>{title}</h3>
      <p className="hint">{detail}</p>
      <div className="stack">{children}</div>
    </section>
  );
}
