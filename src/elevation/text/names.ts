// What the names of columns say.
import type { Line } from '../../core/text/lines.ts';
import { type LengthUnit, lengthUnitNamed } from '../lengthUnits.ts';
import type { Source } from '../source.ts';
import { fieldsOf, type Separator } from './fields.ts';

// Surveyors and people in much of Europe put the northing first, so their words must be known.
const LONGITUDE = 'lon|long|lng|longitud(?:e|ine)?|l[aä]e?nge(?:ngrad)?';
const LATITUDE = 'lat|latitud(?:e|ine)?|breite(?:ngrad)?';
export const X_NAME = word(`x|xcoord\\w*|utm e|east(?:ings?)?|rechtswert|ost|este|${LONGITUDE}`);
export const Y_NAME = word(`y|ycoord\\w*|utm n|north(?:ings?)?|hochwert|nord|norte|${LATITUDE}`);
export const Z_NAME = word(
  'z|zcoord\\w*|h|height|ele|elev|elevation|alt|altitude|dem|value|grid code|band data',
);
const DEGREES = word(`deg|degrees?|${LONGITUDE}|${LATITUDE}`);

function word(spellings: string): RegExp {
  return new RegExp(`\\b(?:${spellings})\\b`);
}

/** In lower case, with a blank between words: `Elevation_FT` and `elevFt` end in ` ft`. */
function spelt(name: string): string {
  const parted = name.replace(/(?<=[a-z])(?=[A-Z])|(?<=elev|z)(?=ft\b)/g, ' ').toLowerCase();
  return parted.replace(/[^\p{L}\d]+/gu, ' ').trim();
}

/** A heading's names. One that is a comment counts too, since NumPy writes its headings so. */
export function namesOn({ text }: Line, separator: Separator): string[] {
  const names = text.replace(/^[\s#/%]*[#/%]/, '');
  // Between blanks, a unit in brackets belongs to the name before it.
  const blanks = /"[^"]*"|[^\s([,]+(?:\s*[([][^)\]]*[)\]])?/g;
  return (separator === ' ' ? (names.match(blanks) ?? []) : fieldsOf(names, separator)).map(spelt);
}

export function unitIn(name: string): LengthUnit | 'degree' | undefined {
  const text = spelt(name);
  if (DEGREES.test(text)) return 'degree';
  const phrases = text.match(/\b(?:us |survey )*[a-z]+(?: us\b)?/g) ?? [];
  return phrases.map(lengthUnitNamed).find(Boolean);
}

/** Cells in the unit that `name` gives, from the middle of the south-western one and their size. */
export function placeOf([x, y, width, height]: readonly number[], name: string): Partial<Source> {
  const unit = unitIn(name);
  const corner = { west: x - width / 2, south: y - height / 2 };
  return { cell: { width, height, ...(unit && { unit }) }, corner };
}
