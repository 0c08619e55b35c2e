import './challenges.css';
import { FileArchive, FolderOpen } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { Button } from '../../kit/Button.tsx';
import { FileInput } from '../../kit/FileInput.tsx';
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

  const onPick = (files: File[]): void => onFiles(pickedFiles(files));
  return (
    <div className="submission-drop">
      <p>Drop a folder, or the zip from your course site. Nothing leaves this computer.</p>
      <div className="button-row">
        <Button icon={FileArchive} onClick={() => filePicker.current?.click()}>
          Choose a zip or files
        </Button>
        <Button icon={FolderOpen} onClick={() => folderPicker.current?.click()}>
          Choose a folder
        </Button>
      </div>
      <FileInput ref={filePicker} data-testid="class-files" multiple onFiles={onPick} />
      <FileInput ref={folderPicker} data-testid="class-folder" onFiles={onPick} />
    </div>
  );
}
