import { strFromU8, strToU8 } from 'fflate';
import { InputError, within } from '../core/errors.ts';
import type { Assets } from '../core/lab.ts';
import { hashText } from '../core/maths/hash.ts';
import { BYTE_LIMIT, MAX_BYTES } from '../core/limits.ts';
import type { SavedRun } from '../core/run/session.ts';
import type { Experiment } from '../experiments/design.ts';
import { parseJson } from '../core/text/parseJson.ts';
import { jsonText } from './json.ts';
import { type Places, placesIn, withFetchedLand, withPlacesOnly } from './linkedPlaces.ts';
import { pack, unpack, unpackInto } from './packing.ts';
import { readWork } from './readWork.ts';
import type { Work } from './work.ts';
import { experimentJson, runJson } from './write.ts';

/** Characters in a fragment. Every browser takes this many, and so do most course sites. */
const MAX_LINK_LENGTH = 32_000;

/** The payload is the deflated JSON in base64url, then this many hex digits of its hash. */
const CHECK_DIGITS = 8;

function checkDigits(packed: string): string {
  return hashText(packed).slice(0, CHECK_DIGITS);
}

export function fragmentOf(lab: string, json: object): string | undefined {
  const packed = pack(strToU8(jsonText(withPlacesOnly(json), Infinity)))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
  const fragment = `#/${lab}?run=${packed}${checkDigits(packed)}`;
  return fragment.length <= MAX_LINK_LENGTH ? fragment : undefined;
}

/** A fragment that replays the run and compares its `hashes`. Undefined if it is too large. */
export function runFragment({ document, tick, hashes }: SavedRun): string | undefined {
  return fragmentOf(document.lab, runJson({ document, tick, hashes }));
}

export function experimentFragment(experiment: Experiment): string | undefined {
  return fragmentOf(experiment.document.lab, experimentJson(experiment));
}

function unpackText(packed: string): string {
  const base64 = packed.replaceAll('-', '+').replaceAll('_', '/');
  // Measured first, so that a payload over the limit takes no memory.
  let length = 0;
  unpack(base64, (piece) => {
    length += piece.length;
    if (length > MAX_BYTES) {
      throw new InputError(`it unpacks to more than the ${BYTE_LIMIT}`);
    }
  });
  return strFromU8(unpackInto(new Uint8Array(length), base64));
}

/** A link whose land must be fetched before it can open. */
export interface Unfetched {
  readonly kind: 'unfetched';
  readonly places: Places;
}

/**
 * The work in an address or its fragment, or undefined if it carries none. `fetched` is the land of
 * its places, by their keys.
 */
export function readFragment(address: string, fetched?: Assets): Work | Unfetched | undefined {
  const payload = /#[^?]*\?(?:.*&)?run=([^&]*)/.exec(address)?.[1];
  if (payload === undefined) return undefined;
  return within('this link cannot be opened', () => {
    const packed = payload.slice(0, -CHECK_DIGITS);
    if (payload.slice(-CHECK_DIGITS) !== checkDigits(packed)) {
      throw new InputError('it was cut short or edited after it was made; ask for it again');
    }
    const json = parseJson(unpackText(packed));
    const places = placesIn(json);
    if (!fetched && Object.keys(places).length > 0) return { kind: 'unfetched', places };
    return readWork(withFetchedLand(json, fetched ?? {}));
  });
}
