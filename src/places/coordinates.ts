// A position as people type it, or paste it from a map, a phone or an encyclopedia.
import { InputError, quoted } from '../core/errors.ts';
import type { Position } from '../elevation/grid.ts';

const EXAMPLE = 'such as 40.585, -105.084 or 40°35′N 105°05′W';
const DEGREES = String.raw`([+-]?\d+(?:\.\d+)?)`;

/** Each gives a latitude and then a longitude. A map's marker comes before the middle of its view. */
const IN_ADDRESSES = [
  `!3d${DEGREES}!4d${DEGREES}`,
  `mlat=${DEGREES}&mlon=${DEGREES}`,
  `[?&](?:q|query|ll|coordinate|center|cp)=(?:loc:)?${DEGREES}[,~][+ ]*${DEGREES}(?:$|[&( ])`,
  `(?:^geo:|@|/(?:place|search)/)${DEGREES},[+ ]*${DEGREES}`,
  String.raw`map=[\d.]+/${DEGREES}/${DEGREES}`,
].map((pattern) => new RegExp(pattern, 'i'));

/** A browser's address bar may leave out the scheme. */
const ADDRESS = /^(https?:\/\/|www\.|geo:|@|[a-z\d-]+(\.[a-z\d-]+)*\.[a-z]{2,3}\/)/i;
const WELL_KNOWN_POINT = new RegExp(String.raw`^point ?\( ?${DEGREES} ${DEGREES} ?\)$`, 'i');
const AXIS_NAME = /\b(lat|lon|lng)(?:itude|gitude|g)?(?![a-z])["']? ?[:=]?/g;

type Axis = keyof Position;

interface Angle {
  readonly degrees: number;
  readonly axis?: Axis;
  /** How many of degrees, minutes and seconds were written. */
  readonly parts: number;
}

/** Typeset signs become plain ones, and invisible ones go. */
function plain(text: string): string {
  return text
    .replace(/\p{Cf}/gu, '')
    .replace(/[−–—‐‑]/g, '-')
    .replace(/[º˚]/g, '°')
    .replace(/[′’‘´`]/g, "'")
    .replace(/[″“”]|''/g, '"')
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .trim();
}

const PART = String.raw`(\d+(?:[.,]\d+)?|\.\d+)`;
/** A name or a hemisphere, a sign, degrees with any minutes and seconds, and a hemisphere. */
const ANGLE = new RegExp(
  `^(lat|lon|[nsew])? ?([+-]?) ?${PART}(?:(?: ?[°:] ?| )${PART}(?:(?: ?[':] ?| )${PART} ?"?| ?'?)| ?°?) ?([nsew])?$`,
);

function readAngle(text: string): Angle | undefined {
  const [, before, sign, whole, minutes, seconds, after] = ANGLE.exec(text) ?? [];
  if (!whole) return undefined;
  const written = [whole, minutes, seconds].filter(Boolean);
  const parts = written.map((part) => Number(part.replace(',', '.')));
  const hemispheres = [before, after].filter((mark) => mark?.length === 1);
  const axes = [before, after]
    .filter(Boolean)
    .map((mark): Axis => (/^(lat|n|s)$/.test(mark) ? 'latitude' : 'longitude'));
  // A minus beside S or W says the same twice, but beside N or E it says the opposite.
  const isSouthOrWest = /[sw]/.test(hemispheres.join(''));
  const isSound =
    !written.slice(0, -1).some((part) => /[.,]/.test(part)) &&
    parts.slice(1).every((part) => part < 60) &&
    hemispheres.length <= 1 &&
    (sign !== '-' || hemispheres.length === 0 || isSouthOrWest) &&
    new Set(axes).size <= 1;
  if (!isSound) return undefined;
  const size = parts[0] + (parts[1] ?? 0) / 60 + (parts[2] ?? 0) / 3600;
  const isNegative = sign === '-' || isSouthOrWest;
  return { degrees: isNegative ? -size : size, axis: axes[0], parts: parts.length };
}

/**
 * Every way to cut the text into two angles, since a comma may part them or be a decimal mark.
 * Two that are written alike are preferred.
 */
function readings(text: string): Position[] {
  const [alike, unlike] = [new Map<string, Position>(), new Map<string, Position>()];
  for (let cut = 1; cut < text.length; cut++) {
    const [left, right] = [text.slice(0, cut), text.slice(cut)];
    const isInNumber = /[\d.]$/.test(left) && /^[\d.]/.test(right);
    if (isInNumber) continue;
    const first = readAngle(left.replace(/ ?[,;/]? ?$/, ''));
    const second = readAngle(right.trim());
    if (!first || !second || (first.axis && first.axis === second.axis)) continue;
    const swapped = first.axis === 'longitude' || second.axis === 'latitude';
    const [north, east] = swapped ? [second, first] : [first, second];
    const position = { latitude: north.degrees, longitude: east.degrees };
    (first.parts === second.parts ? alike : unlike).set(JSON.stringify(position), position);
  }
  return [...(alike.size > 0 ? alike : unlike).values()];
}

function onTheGlobe({ latitude, longitude }: Position): Position {
  if (Math.abs(latitude) > 90) {
    const couldSwap = Math.abs(longitude) <= 90 && Math.abs(latitude) <= 180;
    const hint = couldSwap
      ? `The latitude comes first: did you mean ${longitude}, ${latitude}?`
      : `Expected degrees, ${EXAMPLE}`;
    throw new InputError(`a latitude is from -90 to 90, but this one is ${latitude}. ${hint}`);
  }
  if (Math.abs(longitude) > 180) {
    throw new InputError(`a longitude is from -180 to 180, but this one is ${longitude}`);
  }
  return { latitude, longitude };
}

function inAddress(address: string): Position {
  const text = address.replace(/%(2C|20|2B|7E|40|21)/gi, decodeURIComponent);
  const match = IN_ADDRESSES.map((pattern) => pattern.exec(text)).find(Boolean);
  if (match) return { latitude: Number(match[1]), longitude: Number(match[2]) };
  throw new InputError('this address holds no coordinates; open it, and copy them from the map');
}

/** The longest text that may be a pair of angles. */
const MAX_LENGTH = 200;

function inWords(typed: string): Position | undefined {
  const text = typed
    .toLowerCase()
    // Wikipedia gives the same position twice or three times over.
    .replace(/^coordinates ?:? ?|(?<=\d.*[ns].*[ew]) ?\/.*/g, '')
    .replace(AXIS_NAME, (_, name: string) => (name === 'lat' ? 'lat ' : 'lon '))
    .replace(/(?<![a-z])(?:(n)orth|(s)outh|(e)ast|(w)est)\b/g, '$1$2$3$4')
    .replace(/ ?deg(?:rees?)?\b/g, '°')
    .replace(/["'](?=lat|lon)|[()[\]{}]|^["']|[.,;]$/g, '')
    .replace(/ +/g, ' ')
    .trim();
  // Some towns have numbers in their names, but none has only these letters beside them.
  if (!/\d/.test(text) || /[^\P{L}nsewo]/u.test(text.replace(/lat|lon/g, ''))) return undefined;
  const found = readings(/^["']/.test(typed) ? text.replace(/["']$/, '') : text);
  if (found.length === 1) return found[0];
  const problem = found.length > 1 ? 'can be read in more than one way' : 'is not a position';
  throw new InputError(`${quoted(typed)} ${problem}. Give a latitude and a longitude, ${EXAMPLE}`);
}

/** Undefined if the text is rather a name. Throws if it is meant as a position but is not a clear one. */
export function readPosition(typed: string): Position | undefined {
  const text = plain(typed);
  if (ADDRESS.test(text)) return onTheGlobe(inAddress(text));
  if (text.length > MAX_LENGTH) throw new InputError(`${quoted(text)} is too long for a place`);
  const point = WELL_KNOWN_POINT.exec(text);
  const found = point ? { latitude: Number(point[2]), longitude: Number(point[1]) } : inWords(text);
  return found && onTheGlobe(found);
}
