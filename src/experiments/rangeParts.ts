import { InputError, quoted } from '../core/errors.ts';
import { isNumeric, type NumberKind, readNumber } from '../core/text/numbers.ts';

/** The numbers of `FROM..TO` or `FROM..TO:STEP`. `example` is for the message. */
export function rangeParts(
  text: string,
  example: string,
  kind?: NumberKind,
): [from: number, to: number, step?: number] {
  const [, from = '', to = '', step] = /^([^:]*?)\.\.([^:]*)(?::([^:]*))?$/.exec(text) ?? [];
  if (![from, to, step ?? '1'].every(isNumeric) || text.includes('...')) {
    throw new InputError(`expected a range such as ${example}, found ${quoted(text)}`);
  }
  return [readNumber(from, kind), readNumber(to, kind), step ? readNumber(step, kind) : undefined];
}
