import type { ReactNode } from 'react';
import { CommandButton } from '../../kit/CommandButton.tsx';
import type { LabView, Tool } from '../../kit/labView.ts';
import { OptionControl } from '../../kit/OptionControl.tsx';
import { useSlot } from '../../store/store.ts';
import { COMMANDS } from '../commands/index.ts';
import { brushOption, toolInHand } from './brush.ts';

function ToolSettings({ tool }: { readonly tool: Tool }): ReactNode {
  const options = [brushOption(tool) ?? [], tool.options ?? []].flat();
  return (
    <div className="tool-settings">
      <p>
        <strong>{tool.label}</strong> <span className="muted">{tool.help}</span>
      </p>
      {options.map((option) => (
        <OptionControl key={option.id} option={option} />
      ))}
    </div>
  );
}

/** Under the world: its legend, or the settings of the tool in hand, and the zoom. */
export function StageFooter({ view }: { readonly view: LabView }): ReactNode {
  const tool = useSlot((slot) => toolInHand(view, slot));
  const run = useSlot(({ session, target }) => session.runs[target ?? 0]);
  // A legend names what the parameters hold, so it follows them.
  useSlot((slot) => slot.params);
  return (
    <div className="stage-footer">
      {tool ? (
        <ToolSettings tool={tool} />
      ) : (
        <div className="legend" role="group" aria-label="Legend">
          <view.Legend run={run} />
        </div>
      )}
      <div className="zoom" role="group" aria-label="Camera">
        <CommandButton command={COMMANDS.zoomOut} />
        <CommandButton command={COMMANDS.zoomIn} />
        <CommandButton command={COMMANDS.fit} />
      </div>
    </div>
  );
}
