import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { notify } from '../../store/notices.ts';

/** Makes the whole window take a dropped file, and says so while one is held over it. */
export function DropZone({ onFile }: { readonly onFile: (file: File) => void }): ReactNode {
  /** Elements that the drag has entered and not yet left. */
  const [depth, setDepth] = useState(0);
  const take = useEffectEvent(onFile);

  useEffect(() => {
    const unmounted = new AbortController();
    function on(
      type: 'dragenter' | 'dragleave' | 'dragover' | 'drop',
      handle?: (files: FileList) => void,
    ): void {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        // Or the browser would leave the lab to show the file.
        event.preventDefault();
        handle?.(event.dataTransfer.files);
      };
      addEventListener(type, listener, { signal: unmounted.signal });
    }
    on('dragenter', () => setDepth((entered) => entered + 1));
    on('dragleave', () => setDepth((entered) => Math.max(0, entered - 1)));
    on('dragover');
    on('drop', (files) => {
      setDepth(0);
      if (files.length > 1) notify('info', `Files open one at a time: this is ${files[0].name}.`);
      if (files.length > 0) take(files[0]);
    });
    return () => unmounted.abort();
  }, []);

  return (
    depth > 0 && (
      <div className="drop-zone">
        <p>Drop the file to open it</p>
      </div>
    )
  );
}
