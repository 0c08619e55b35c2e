// A program's title, found by its text, because a draft need not compile.

const TITLE = /^([ \t]*export\s+const\s+title\s*=\s*)(['"`])((?:\\.|(?!\2)[^\\\n])*)\2/m;
const LAB_LINE = /^[ \t]*export\s+const\s+lab\s*=\s*['"`](\w*).*\n?/m;

export function titleIn(source: string): string | undefined {
  return TITLE.exec(source)?.[3].replace(/\\(.)/g, '$1');
}

/** The lab that the source says it is for. */
export function labIn(source: string): string | undefined {
  return LAB_LINE.exec(source)?.[1];
}

/** Where the title's words stand, inside their quotes. */
export function titleSpan(source: string): { start: number; end: number } | undefined {
  const found = TITLE.exec(source);
  if (!found) return undefined;
  const start = found.index + found[1].length + 1;
  return { start, end: start + found[3].length };
}

export function withTitle(source: string, title: string): string {
  const literal = `'${title.replace(/['\\]/g, '\\$&').replace(/\s/g, ' ')}'`;
  if (TITLE.test(source)) return source.replace(TITLE, (_, head: string) => head + literal);
  const line = `export const title = ${literal};\n`;
  if (!LAB_LINE.test(source)) return line + source;
  return source.replace(LAB_LINE, (lab) => `${lab.replace(/\n$/, '')}\n${line}`);
}
