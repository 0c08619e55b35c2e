import type { ReactNode } from 'react';
import { CommandButton } from '../../kit/CommandButton.tsx';
import { COMMANDS } from '../commands/index.ts';
import { toolCommands } from '../commands/view.ts';
import { useView } from '../useView.ts';

export function Toolbar(): ReactNode {
  const view = useView();
  return (
    <div className="toolbar card" role="group" aria-label="Tools">
      {toolCommands(view).map((command) => (
        <CommandButton key={command.label} command={command} />
      ))}
      <CommandButton command={COMMANDS.describe} className="describe" />
    </div>
  );
}
