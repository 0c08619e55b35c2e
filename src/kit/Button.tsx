import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

interface ButtonProps extends ComponentProps<'button'> {
  readonly icon?: LucideIcon;
  readonly variant?: 'plain' | 'primary' | 'quiet';
}

export function Button(props: ButtonProps): ReactNode {
  const { icon: Icon, variant = 'plain', className = '', children, ...rest } = props;
  return (
    <button type="button" className={`button ${variant} ${className}`} {...rest}>
      {Icon && <Icon aria-hidden />}
      {children !== undefined && <span className="button-label">{children}</span>}
    </button>
  );
}

interface IconButtonProps extends Omit<ButtonProps, 'children'> {
  readonly icon: LucideIcon;
  /** Its name for screen readers, and its tooltip. */
  readonly label: string;
}

export function IconButton({ label, className = '', ...rest }: IconButtonProps): ReactNode {
  return (
    <Button
      variant="quiet"
      aria-label={label}
      title={label}
      className={`icon-only ${className}`}
      {...rest}
    />
  );
}
