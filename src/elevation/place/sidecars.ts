// What the companions of an elevation file say: `.prj`, world files and GDAL's `.aux.xml`.
import { textOf } from '../../core/text/decode.ts';
import { InputError, messageOf, quoted } from '../../core/errors.ts';
import type { InputFile } from '../../core/formats.ts';
import { parseDecimal } from '../../core/text/numbers.ts';
import { COMPANION_ENDINGS } from '../companions.ts';
import { describedByItems, type Description } from './description.ts';
import { shifted, transformOf } from './transform.ts';

function sixNumbers(words: readonly string[]): number[] {
  const numbers = words.map((word) => {
    const number = parseDecimal(word);
    if (number === undefined) throw new InputError(`expected a number, found ${quoted(word)}`);
    return number;
  });
  if (numbers.length !== 6) throw new InputError(`expected 6 numbers, found ${numbers.length}`);
  return numbers;
}

function readWorldFile(text: string): Description {
  // It gives the middle of the first cell.
  return { transform: shifted(transformOf(sixNumbers(text.match(/\S+/g) ?? [])), -0.5, -0.5) };
}

const ENTITIES: Readonly<Record<string, string>> = {
  quot: '"',
  apos: "'",
  lt: '<',
  gt: '>',
  amp: '&',
};

/** What lies between an element's tags, for the first whose attributes match. */
function element(xml: string, name: string, attributes = ''): string | undefined {
  const start = new RegExp(`<${name}\\b${attributes}[^<>]*(?<!/)>`, 'i').exec(xml);
  if (!start) return undefined;
  const rest = xml.slice(start.index + start[0].length);
  const end = rest.search(new RegExp(`</${name}>`, 'i'));
  if (end < 0) throw new InputError(`its <${name}> is not closed`);
  return rest.slice(0, end);
}

function readGdalNotes(xml: string): Description {
  const band = element(xml, 'PAMRasterBand', '[^<>]*band="1"') ?? '';
  const system = element(xml, 'SRS') ?? element(xml, 'WKT');
  const noData = element(band, 'NoDataValue');
  const numbers = element(xml, 'GeoTransform')?.match(/[^\s,]+/g);
  const [x, xAcross, xDown, y, yAcross, yDown] = numbers ? sixNumbers(numbers) : [];
  return {
    ...describedByItems((name) => element(band, name) ?? element(xml, 'MDI', ` key="${name}"`)),
    system:
      system?.replace(/&(\w+);/g, (whole, name: string) => ENTITIES[name] ?? whole).trim() ||
      undefined,
    noData: noData === undefined ? undefined : Number.parseFloat(noData),
    transform: numbers ? transformOf([xAcross, yAcross, xDown, yDown, x, y]) : undefined,
  };
}

const READERS = {
  projection: (text: string): Description => ({ system: text.trim() || undefined }),
  notes: readGdalNotes,
  world: readWorldFile,
};

/** What the file's companion of this kind says, if it has one. */
export function readCompanion(file: InputFile, kind: keyof typeof READERS): Description {
  const companion = file.companions?.find(({ name }) => COMPANION_ENDINGS[kind].test(name));
  if (!companion) return {};
  try {
    // Text that is copied from a web page has no-break spaces.
    return READERS[kind](textOf(companion.bytes).replaceAll('\u00a0', ' '));
  } catch (error) {
    throw new InputError(`${companion.name}: ${messageOf(error)}`);
  }
}
