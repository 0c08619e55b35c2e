import './challenges.css';
import { FileArchive, FolderOpen } from 'lucide-react';
import { type ChangeEvent, type ReactNode, useEffect, useRef } from 'react';
import { Button } from '../../kit/Button.tsx';
import { notifyError } from '../../store/notices.ts';
import { takeDrops } from '../files/FileOpener.tsx';
import { type DroppedFile, droppedFiles, pickedFiles } from './dropped.ts';

/** Asks for what a class handed in. While it is shown, it takes any drop on the page. */
export function SubmissionDrop({
  onFiles,
}: {
  onFiles: (files: DroppedFile[]) => void;
}): ReactNode {
  const filePicker = useRef<HTMLInputElement>(null);
  const folderPicker = useRef<HTMLInputElement>(null);
  useEffect(
    () =>
      takeDrops((data) => {
        droppedFiles(data).then(onFiles, notifyError);
        return true;
      }),
    [onFiles],
  );
  useEffect(() => folderPicker.current?.setAttribute('webkitdirectory', ''), []);

  function onPick({ target }: ChangeEvent<HTMLInputElement>): void {
    const files = pickedFiles(target.files ?? []);
    // So that the same files, perhaps corrected, can be picked again.
    target.value = '';
    onFiles(files);
  }
  return (
    <div className="submission-drop">
      <p>Drop a folder, or the zip from your course site. Nothing leaves this computer.</p>
      <div className="challenge-buttons">
        <Button icon={FileArchive} onClick={() => filePicker.current?.click()}>
          Choose a zip or files
        </Button>
        <Button icon={FolderOpen} onClick={() => folderPicker.current?.click()}>
          Choose a folder
        </Button>
      </div>
      <input
        ref={filePicker}
        data-testid="class-files"
        type="file"
        multiple
        hidden
        onChange={onPick}
      />
      <input ref={folderPicker} data-testid="class-folder" type="file" hidden onChange={onPick} />
    </div>
  );
}
