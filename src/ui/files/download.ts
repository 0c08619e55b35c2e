import { fileName } from '../../files/names.ts';

/** Milliseconds that the browser gets to start reading the file. */
const URL_LIFETIME = 60_000;

const TEXT_TYPES: Readonly<Record<string, string>> = {
  csv: 'text/csv',
  html: 'text/html',
  js: 'text/javascript',
  json: 'application/json',
};

/** The file is named after a title, and ends in `suffix`, which also gives a text its type. */
export function download(content: Blob | string, title: string, suffix: string): void {
  const type = TEXT_TYPES[suffix.replace(/.*\./, '')];
  const link = document.createElement('a');
  link.href = URL.createObjectURL(
    typeof content === 'string' ? new Blob([content], { type }) : content,
  );
  link.download = fileName(title, suffix);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), URL_LIFETIME);
}
