import type { ReactNode } from 'react';
import { CommandButton } from '../../kit/CommandButton.tsx';
import type { Tool } from '../../kit/labView.ts';
import { OptionControl } from '../../kit/OptionControl.tsx';
import { shownRun, showsGame } from '../../kit/panes.ts';
import { useSlot } from '../../store/store.ts';
import { COMMANDS } from '../commands/index.ts';
import { embedding } from '../embed.ts';
import { useView } from '../useView.ts';
import { brushOption, toolInHand } from './brush.ts';

function ToolSettings({ tool }: { readonly tool: Tool }): ReactNode {
  // A tool's help and options may depend on one of those options.
  useSlot((slot) => slot.options);
  const options = [brushOption(tool) ?? [], tool.options ?? []].flat();
  return (
    <div className="tool-settings field-bar row">
      <p>
        <strong>{tool.label}</strong> <span className="muted">{tool.help}</span>
      </p>
      {options.map((option) => (
        <OptionControl key={option.id} option={option} />
      ))}
    </div>
  );
}

/** Under the world: its legend, or the settings of the chosen tool, and the zoom. */
export function StageFooter(): ReactNode {
  const view = useView();
  const tool = useSlot((slot) => toolInHand(view, slot));
  const run = useSlot(shownRun);
  const isGame = useSlot(showsGame);
  // A legend can list parameters, such as flows, so it renders again when they change.
  useSlot((slot) => slot.params);
  return (
    <div className={isGame ? 'stage-footer row of-game' : 'stage-footer row'}>
      {tool ? (
        <ToolSettings tool={tool} />
      ) : (
        <div className="legend row" role="group" aria-label="Legend">
          <view.Legend run={run} />
        </div>
      )}
      {view.beside && <OptionControl option={view.beside.option} />}
      {isGame && <CommandButton command={COMMANDS.playtest} labelled variant="primary" />}
      <div className="zoom" role="group" aria-label="Camera">
        <CommandButton command={COMMANDS.zoomOut} />
        <CommandButton command={COMMANDS.zoomIn} />
        <CommandButton command={COMMANDS.fit} />
        {!embedding() && <CommandButton command={COMMANDS.present} />}
      </div>
    </div>
  );
}
