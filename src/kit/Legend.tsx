import type { ReactNode } from 'react';

interface SwatchProps {
  /** Several colours make a ramp. */
  readonly color: string | readonly string[];
  readonly shape?: 'square' | 'disc' | 'triangle' | 'line';
}

export function Swatch({ color, shape = 'square' }: SwatchProps): ReactNode {
  const plain = typeof color === 'string';
  const background = plain ? color : `linear-gradient(to right, ${color.join(', ')})`;
  return <span className={`swatch ${plain ? shape : 'ramp'}`} style={{ background }} aria-hidden />;
}

interface LegendItemProps extends SwatchProps {
  /** The text before a ramp, which names its low end. */
  readonly from?: string;
  readonly children: ReactNode;
}

export function LegendItem({ from, children, ...swatch }: LegendItemProps): ReactNode {
  return (
    <span className="legend-item">
      {from}
      <Swatch {...swatch} />
      {children}
    </span>
  );
}
