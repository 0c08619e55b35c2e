import { textOf } from '../../core/text/decode.ts';
import type { FileKind, InputFile } from '../../core/formats.ts';
import type { Interview } from '../interview.ts';
import { lengthUnitNamed } from '../lengthUnits.ts';
import type { Source } from '../source.ts';
import { openHeaded } from './header.ts';
import { openNumbers } from './numbers.ts';

/** Feet anywhere. Smaller units count only as in "in cm" or "(mm)", since "50 cm" is a cell size. */
const UNIT =
  /(?<![a-z])(?:ft|feet|(?<=(?:\bin |\bunits?\W+|[([_]))(?:[cdm]m|(?:centi|deci|milli)met\w+))(?![a-z])/i;
/** Titles and remarks stand within this many characters of a file's start or end. */
const MARGIN = 8192;

export function openText(file: InputFile, kind: FileKind, interview: Interview): Source {
  const text = textOf(file.bytes);
  const source =
    kind === 'grid-header' ? openHeaded(text, interview) : openNumbers(text, file.name, interview);
  const [mention = ''] = UNIT.exec(`${text.slice(0, MARGIN)}\n${text.slice(-MARGIN)}`) ?? [];
  return { ...source, mentionedUnit: lengthUnitNamed(mention) };
}
