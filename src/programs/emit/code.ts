// The only way to make code. It takes text from template literals in the compiler's own source, and
// numbers; so nothing that a user wrote can become code. Anything else is *linked*: handed to the
// finished code as a value, under a made-up name.

type Callable = (...values: never[]) => unknown;

/** A function is linked, so that generated code calls the runtime by importing it. */
export type Piece = Code | number | Callable;

type Part =
  | { readonly text: string }
  | { readonly linked: unknown }
  | { readonly deferred: () => Code }
  | Code;

export class Code {
  readonly parts: readonly Part[];
  /** A name or a literal, which costs nothing to repeat. */
  readonly atomic: boolean;

  constructor(parts: readonly Part[], atomic = false) {
    this.parts = parts;
    this.atomic = atomic;
  }
}

function partOf(piece: Piece): Part {
  if (piece instanceof Code) return piece;
  if (typeof piece === 'function') return { linked: piece };
  if (Object.is(piece, -0)) return { text: '(-0)' };
  return { text: piece < 0 ? `(${piece})` : `${piece}` };
}

function partsOf(texts: TemplateStringsArray, pieces: readonly Piece[]): Part[] {
  const parts: Part[] = [{ text: texts[0] }];
  pieces.forEach((piece, index) => parts.push(partOf(piece), { text: texts[index + 1] }));
  return parts;
}

export function js(texts: TemplateStringsArray, ...pieces: Piece[]): Code {
  return new Code(partsOf(texts, pieces));
}

export function atom(texts: TemplateStringsArray, ...pieces: Piece[]): Code {
  return new Code(partsOf(texts, pieces), true);
}

export function linked(value: unknown): Code {
  return new Code([{ linked: value }], true);
}

/** Code that depends on what the checker has yet to see. */
export function later(deferred: () => Code): Code {
  return new Code([{ deferred }]);
}

export function joined(codes: readonly Code[], separator: Code): Code {
  const parts = codes.slice(0, 1);
  for (let index = 1; index < codes.length; index++) parts.push(separator, codes[index]);
  return new Code(parts);
}

export const commas = (codes: readonly Code[]): Code => joined(codes, js`, `);
export const lines = (codes: readonly Code[]): Code => joined(codes, js`\n`);

/** The text of the code, in which `links[n]` goes by the name `$n`. */
export function render(code: Code): { text: string; links: unknown[] } {
  const numbers = new Map<unknown, number>();
  const texts: string[] = [];
  const pending: Part[] = [code];
  for (let part = pending.pop(); part; part = pending.pop()) {
    if (part instanceof Code) {
      for (let index = part.parts.length - 1; index >= 0; index--) pending.push(part.parts[index]);
    } else if ('text' in part) texts.push(part.text);
    else if ('deferred' in part) pending.push(part.deferred());
    else {
      if (!numbers.has(part.linked)) numbers.set(part.linked, numbers.size);
      texts.push(`$${numbers.get(part.linked)}`);
    }
  }
  return { text: texts.join(''), links: [...numbers.keys()] };
}
