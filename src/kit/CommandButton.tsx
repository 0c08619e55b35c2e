import type { ComponentProps, ReactNode } from 'react';
import { useStore } from '../store/store.ts';
import { Button, IconButton } from './Button.tsx';
import { type Command, isEnabled, runCommand } from './command.ts';

interface CommandButtonProps extends Pick<ComponentProps<typeof Button>, 'variant' | 'className'> {
  readonly command: Command;
  /** Shows the label beside the icon. A command with no icon always does. */
  readonly labelled?: boolean;
}

export function CommandButton({ command, labelled, ...look }: CommandButtonProps): ReactNode {
  const { label, help = label, icon, keys } = command;
  const props = {
    ...look,
    title: keys ? `${help} (${keys[0]})` : help,
    disabled: useStore((state) => !isEnabled(command, state)),
    'aria-pressed': useStore((state) => command.isOn?.(state)),
    onClick: () => runCommand(command),
  };
  if (icon && !labelled) return <IconButton icon={icon} label={label} {...props} />;
  return (
    <Button icon={icon} {...props}>
      {label}
    </Button>
  );
}
