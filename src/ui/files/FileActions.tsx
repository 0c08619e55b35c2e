import { FolderOpen, History, ImageDown, LayoutGrid, Save, Share2 } from 'lucide-react';
import { type ComponentType, type ReactNode, useRef, useState } from 'react';
import { Button, IconButton } from '../../kit/Button.tsx';
import { notifyError } from '../../store/notices.ts';
import { useStore } from '../../store/store.ts';
import { DropZone } from './DropZone.tsx';
import './files.css';
import { OpeningDialog } from './OpeningDialog.tsx';
import { useOpening } from './useOpening.ts';

interface DialogModule {
  readonly default: ComponentType<{ readonly onClose: () => void }>;
}

/** The top bar's ways for work to enter and leave the lab. Each dialog loads when first opened. */
export function FileActions(): ReactNode {
  const [dialog, setDialog] = useState<DialogModule>();
  const { opening, open, cancel } = useOpening();
  const picker = useRef<HTMLInputElement>(null);
  const inExperiment = useStore(({ experiment }) => experiment !== undefined);

  const show = (load: () => Promise<DialogModule>) => (): void =>
    void load().then(setDialog, notifyError);
  function openFile(file: File): void {
    setDialog(undefined);
    open({ file, answers: {} });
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
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          // So that the same file, perhaps mended, can be picked again.
          target.value = '';
          if (file) openFile(file);
        }}
      />
      <DropZone onFile={openFile} />
      {dialog && <dialog.default onClose={() => setDialog(undefined)} />}
      {opening && <OpeningDialog opening={opening} onAnswer={open} onCancel={cancel} />}
    </>
  );
}
