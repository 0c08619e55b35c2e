import { ListChecks } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { embedQuery } from '../../files/embed.ts';
import { IconButton } from '../../kit/Button.tsx';
import { CommandButton } from '../../kit/CommandButton.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { setOption } from '../../store/looking.ts';
import { activeSlot, useSlot } from '../../store/store.ts';
import { COMMANDS } from '../commands/index.ts';
import { PRESENTED, presented } from './choices.ts';
import { setPresenting } from './presenting.ts';
import { ShownChooser } from './ShownChooser.tsx';
import ShownParts from './ShownParts.tsx';

/**
 * The page never gets the Esc key that leaves full screen, so it listens for the change instead.
 */
function endWithFullScreen(): () => void {
  function check(): void {
    if (!document.fullscreenElement) setPresenting(false);
  }
  document.addEventListener('fullscreenchange', check);
  return () => document.removeEventListener('fullscreenchange', check);
}

/** What stands beside the world while a lecturer presents it. */
export default function Presentation(): ReactNode {
  const title = useSlot(({ document }) => document.title);
  // Renders again when other work opens or the choice changes, but not for each edit.
  useSlot((slot) => slot.id);
  useSlot(({ options }) => options[PRESENTED]);
  const shown = presented(activeSlot());
  const [choosing, setChoosing] = useState(false);
  useEffect(endWithFullScreen, []);

  const heading = (
    <header className="row">
      <h2 data-testid="title">{title}</h2>
      <IconButton icon={ListChecks} label="Choose what to show" onClick={() => setChoosing(true)} />
      <CommandButton command={COMMANDS.stopPresenting} />
    </header>
  );
  return (
    <>
      <ShownParts {...{ shown, heading }} />
      {choosing && (
        <Dialog title="What to show" onClose={() => setChoosing(false)}>
          <ShownChooser shown={shown} onChange={(next) => setOption(PRESENTED, embedQuery(next))} />
        </Dialog>
      )}
    </>
  );
}
