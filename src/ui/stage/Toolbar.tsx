import type { ReactNode } from 'react';
import { CommandButton } from '../../kit/CommandButton.tsx';
import type { LabView } from '../../kit/labView.ts';
import { COMMANDS } from '../commands/index.ts';
import { toolCommands } from '../commands/view.ts';

export function Toolbar({ view }: { readonly view: LabView }): ReactNode {
  return (
    <div className="toolbar" role="group" aria-label="Tools">
      {toolCommands(view).map((command) => (
        <CommandButton key={command.label} command={command} />
      ))}
      <CommandButton command={COMMANDS.describe} className="describe" />
    </div>
  );
}
