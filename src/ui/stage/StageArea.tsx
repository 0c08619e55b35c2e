import './stage.css';
import { type ReactNode, Suspense, useEffect, useRef } from 'react';
import { CommandButton } from '../../kit/CommandButton.tsx';
import { Swatch } from '../../kit/Legend.tsx';
import { optionValue } from '../../kit/options.ts';
import {
  isPlaytesting,
  shownPane,
  shownRun,
  usePaneColors,
  usePaneTitles,
} from '../../kit/panes.ts';
import { useSlot } from '../../store/store.ts';
import { COMMANDS } from '../commands/index.ts';
import { toolCommands } from '../commands/view.ts';
import { showWork } from '../files/showWork.ts';
import { useView } from '../useView.ts';
import { keepCameraAfterFollowing } from './camera.ts';
import { Inspector } from './Inspector.tsx';
import { PaneGrid } from './PaneGrid.tsx';
import { StageFooter } from './StageFooter.tsx';
import { useEmbeddedGestures } from './useEmbeddedGestures.ts';

const PLAYTEST_COMMANDS = {
  leave: COMMANDS.leavePlaytest,
  share: COMMANDS.share,
  export: COMMANDS.export,
  difficulty: COMMANDS.difficulty,
};

async function openScene(name: string): Promise<void> {
  const { galleryWork } = await import('../files/gallery.ts');
  showWork(await galleryWork(name), { playing: false });
}

function Toolbar(): ReactNode {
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

/** The lab's second view, of the pane that the side panel is set to, or else the first. */
function Beside(): ReactNode {
  const { beside } = useView();
  const shown = useSlot((slot) => beside !== undefined && optionValue(beside.option, slot));
  const pane = useSlot(shownPane);
  const run = useSlot(shownRun);
  const titles = usePaneTitles();
  const colors = usePaneColors();
  if (!beside || !shown) return null;
  return (
    <figure className="beside">
      {titles.length > 1 && (
        <figcaption>
          <Swatch color={colors[pane]} shape="disc" />
          <strong className="truncate">{titles[pane]}</strong>
          <span className="hint truncate">Click another pane’s title to see that one.</span>
        </figcaption>
      )}
      <div className="beside-view">
        <Suspense fallback={<p className="placeholder">Loading…</p>}>
          <beside.View run={run} />
        </Suspense>
      </div>
    </figure>
  );
}

/** The worlds, with the tools that act on them and the legend that explains them. */
export function StageArea({ embedded }: { readonly embedded: boolean }): ReactNode {
  const worlds = useRef<HTMLDivElement>(null);
  const hint = useEmbeddedGestures(worlds, embedded);
  const { game } = useView();
  const playtesting = useSlot(isPlaytesting);
  useEffect(keepCameraAfterFollowing, []);
  return (
    <div className="stage-area">
      {!embedded && <Toolbar />}
      <div ref={worlds} className="worlds">
        <PaneGrid editable={!embedded} />
        <Beside />
        <Inspector />
        {hint && <p className="gesture-hint">{hint}</p>}
      </div>
      <StageFooter />
      <Suspense>
        {playtesting && game && (
          <game.Playtest commands={PLAYTEST_COMMANDS} openScene={openScene} />
        )}
      </Suspense>
    </div>
  );
}
