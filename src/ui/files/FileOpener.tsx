import './files.css';
import { createRef, type ReactNode, useEffect, useState } from 'react';
import { lazyDialog } from '../../kit/dialogs.tsx';
import { FileInput } from '../../kit/FileInput.tsx';
import { onMissingValue, type WaitingEdit } from '../../store/missingValue.ts';
import { notifyError } from '../../store/notices.ts';

const missingValueDialog = lazyDialog<{ waiting: WaitingEdit }>(
  () => import('./MissingValueDialog.tsx'),
);

const picker = createRef<HTMLInputElement>();

function open(files: readonly File[]): void {
  import('./openFiles.ts').then(({ openFiles }) => openFiles(files), notifyError);
}

export function pickFiles(): void {
  picker.current?.click();
}

/** Returns whether it has taken the drop. */
type DropTaker = (data: DataTransfer) => boolean;

const takers = new Set<DropTaker>();

/** Offers drops to `taker` before they are opened, until the function that this returns is called. */
export function takeDrops(taker: DropTaker): () => void {
  takers.add(taker);
  return () => void takers.delete(taker);
}

/** Makes the whole window take dropped files. Returns whether some are being held over it. */
function useFileDrop(): boolean {
  /** How many elements the drag has entered and not yet left. */
  const [depth, setDepth] = useState(0);
  useEffect(() => {
    const unmounted = new AbortController();
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      // Otherwise the browser would leave the lab to show the file.
      event.preventDefault();
      if (event.type === 'dragenter') setDepth((entered) => entered + 1);
      if (event.type === 'dragleave') setDepth((entered) => Math.max(0, entered - 1));
      if (event.type === 'drop') {
        setDepth(0);
        const data = event.dataTransfer;
        if (![...takers].findLast((take) => take(data))) open([...data.files]);
      }
    }
    for (const type of ['dragenter', 'dragleave', 'dragover', 'drop'] as const) {
      addEventListener(type, onDrag, { signal: unmounted.signal });
    }
    return () => unmounted.abort();
  }, []);
  return depth > 0;
}

/** Opens files that are picked or dropped, and later asks for any number that they left out. */
export function FileOpener(): ReactNode {
  useEffect(() => onMissingValue((waiting) => missingValueDialog.show({ waiting })), []);
  return (
    <>
      <FileInput ref={picker} multiple onFiles={open} />
      {useFileDrop() && (
        <div className="drop-zone">
          <p>Drop the file to open it</p>
        </div>
      )}
    </>
  );
}
