import { FolderOpen, History, ImageDown, LayoutGrid, Save, Share2 } from 'lucide-react';
import { type ComponentType, type ReactNode, Suspense, useEffect, useRef, useState } from 'react';
import { isMissingPart } from '../../core/errors.ts';
import { Button, IconButton } from '../../kit/Button.tsx';
import { lazyDialog, MissingDialog } from '../../kit/parts.tsx';
import { onMissingValue, type WaitingEdit } from '../../store/missingValue.ts';
import { notify, notifyError } from '../../store/notices.ts';
import { useStore } from '../../store/store.ts';
import { chooseFiles } from './chosenFiles.ts';
import { DropZone } from './DropZone.tsx';
import './files.css';
import { useOpening } from './useOpening.ts';

const OpeningDialog = lazyDialog(() => import('./OpeningDialog.tsx'));
const MissingValueDialog = lazyDialog(() => import('./MissingValueDialog.tsx'));

interface DialogModule {
  readonly default: ComponentType<{ readonly onClose: () => void }>;
}

/** The top bar's ways for work to enter and leave the lab. Each dialog loads when first opened. */
export function FileActions(): ReactNode {
  const [dialog, setDialog] = useState<DialogModule>();
  const { opening, open, cancel } = useOpening();
  const [waiting, setWaiting] = useState<WaitingEdit>();
  useEffect(() => onMissingValue(setWaiting), []);
  const picker = useRef<HTMLInputElement>(null);
  const inExperiment = useStore(({ experiment }) => experiment !== undefined);

  const show = (load: () => Promise<DialogModule>) => (): void =>
    void load().then(setDialog, (error: unknown) =>
      isMissingPart(error) ? setDialog({ default: MissingDialog }) : notifyError(error),
    );
  function openFiles(all: readonly File[]): void {
    if (all.length === 0) return;
    const { files, passedOver } = chooseFiles(all);
    if (passedOver) notify('info', `Files open one at a time: this is ${files[0].name}.`);
    setDialog(undefined);
    cancel();
    open({ files, answers: {} });
  }

  return (
    <>
      <Button
        variant="quiet"
        icon={LayoutGrid}
        title="Scenes and experiments to try"
        onClick={show(() => import('./GalleryDialog.tsx'))}
      >
        Gallery
      </Button>
      <Button
        variant="quiet"
        icon={FolderOpen}
        title="Open a file, or drop one anywhere"
        onClick={() => picker.current?.click()}
      >
        Open
      </Button>
      <Button
        variant="quiet"
        icon={Save}
        title="Save to a file"
        onClick={show(() => import('./SaveDialog.tsx'))}
      >
        Save
      </Button>
      <Button
        variant="quiet"
        icon={Share2}
        title="Share as a link or an iframe"
        onClick={show(() => import('./ShareDialog.tsx'))}
      >
        Share
      </Button>
      <Button
        variant="quiet"
        icon={ImageDown}
        title="Export a picture, the chart or a video"
        disabled={inExperiment}
        onClick={show(() => import('../export/ExportDialog.tsx'))}
      >
        Export
      </Button>
      <IconButton
        icon={History}
        label="Recent work"
        onClick={show(() => import('./RecentDialog.tsx'))}
      />
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // So that the same file, perhaps mended, can be picked again.
          target.value = '';
          openFiles(files);
        }}
      />
      <DropZone onFiles={openFiles} />
      {dialog && <dialog.default onClose={() => setDialog(undefined)} />}
      <Suspense>
        {opening && <OpeningDialog opening={opening} onAnswer={open} onClose={cancel} />}
        {waiting && <MissingValueDialog waiting={waiting} onClose={() => setWaiting(undefined)} />}
      </Suspense>
    </>
  );
}
