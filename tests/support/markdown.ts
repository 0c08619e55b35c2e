import { readFileSync } from 'node:fs';

/** A page's fenced blocks. A fence may give a file's name after the language: "```json two.json". */
export function codeBlocks(page: string) {
  const fences = readFileSync(page, 'utf8').matchAll(/^```(\w*) *(\S*)\r?\n(.*?)^```/gms);
  return [...fences].map(([, language, file, text]) => ({ language, file, text }));
}
