import { isClutter } from '../../files/submissions/submission.ts';

/** A file that the user dropped or picked, with the folders above it. */
export interface DroppedFile {
  readonly path: string;
  readonly file: File;
}

export function pickedFiles(files: Iterable<File>): DroppedFile[] {
  return [...files]
    .map((file) => ({ path: file.webkitRelativePath || file.name, file }))
    .filter(({ path }) => !isClutter(path.slice(path.indexOf('/') + 1)));
}

const isFolder = (entry: FileSystemEntry | null): entry is FileSystemDirectoryEntry =>
  entry?.isDirectory === true;
const isFile = (entry: FileSystemEntry): entry is FileSystemFileEntry => entry.isFile;

async function filesUnder(folder: FileSystemDirectoryEntry): Promise<DroppedFile[]> {
  const reader = folder.createReader();
  const files: DroppedFile[] = [];
  // Each call gives only some of the entries: a hundred in Chromium.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((done, fail) =>
      reader.readEntries(done, fail),
    );
    if (entries.length === 0) return files;
    for (const entry of entries.filter(({ name }) => !isClutter(name))) {
      if (isFolder(entry)) files.push(...(await filesUnder(entry)));
      else if (isFile(entry)) {
        const file = await new Promise<File>((done, fail) => entry.file(done, fail));
        files.push({ path: entry.fullPath.slice(1), file });
      }
    }
  }
}

/** Call it during the drop event, after which the browser empties `data`. */
export async function droppedFiles(data: DataTransfer): Promise<DroppedFile[]> {
  const parts = [...data.items].map(async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return isFolder(entry) ? filesUnder(entry) : pickedFiles(file ? [file] : []);
  });
  return (await Promise.all(parts)).flat();
}

/** Whether a drop is a folder, a zip or several files, rather than one file to open. */
export function looksLikeClass({ items, files }: DataTransfer): boolean {
  const hasFolder = [...items].some((item) => isFolder(item.webkitGetAsEntry()));
  return hasFolder || files.length > 1 || /\.zip$/i.test(files.item(0)?.name ?? '');
}
