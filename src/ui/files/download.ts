import { fileName } from '../../files/names.ts';

/** Milliseconds that the browser gets to start reading the file. */
const URL_LIFETIME = 60_000;

/** The file is named after a title, and ends in `suffix`. */
export function download(content: Blob, title: string, suffix: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = fileName(title, suffix);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), URL_LIFETIME);
}
