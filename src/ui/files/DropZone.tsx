import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';

/** Makes the whole window take dropped files, and says so while they are held over it. */
export function DropZone({ onFiles }: { readonly onFiles: (files: File[]) => void }): ReactNode {
  /** Elements that the drag has entered and not yet left. */
  const [depth, setDepth] = useState(0);
  const take = useEffectEvent(onFiles);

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
      take([...files]);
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
