import { expose } from 'comlink';
import type { Submission } from '../../files/submissions/submission.ts';
import { unpackSubmissions } from '../../files/submissions/unpack.ts';
import type { DroppedFile } from './dropped.ts';

export function unpack(files: readonly DroppedFile[]): Promise<Submission[]> {
  return unpackSubmissions(
    files.map(({ path, file }) => ({
      path,
      size: file.size,
      read: async () => new Uint8Array(await file.arrayBuffer()),
    })),
  );
}

expose(unpack);
