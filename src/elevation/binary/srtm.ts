import { InputError } from '../../core/errors.ts';
import type { InputFile } from '../../core/formats.ts';
import { withCommas } from '../../core/text/numbers.ts';
import { refuseAnswer, type Interview } from '../interview.ts';
import { SRTM_SIDES, srtmSide } from '../../kinds/kindOf.ts';
import type { Source } from '../source.ts';
import { viewOf } from './bytes.ts';

const VOID = -32768;
const UNKNOWN = 'unknown';

/** Beyond any ground or sea floor. Bytes in the other order, or another format, soon get there. */
const MOST_METRES = 12_000;

/** The middle of the south-west cell, in degrees, from a name such as N44W072. */
function placeOf(name: string): { latitude: number; longitude: number } | undefined {
  const match = /([ns])([0-8]\d|90)_?([ew])([01]\d\d)/.exec(name.toLowerCase());
  if (!match) return undefined;
  return {
    latitude: Number(match[2]) * (match[1] === 's' ? -1 : 1),
    longitude: Number(match[4]) * (match[3] === 'w' ? -1 : 1),
  };
}

function askPlace(interview: Interview): ReturnType<typeof placeOf> {
  const answer = interview.text({
    option: 'tile',
    prompt: 'Only its name tells where an SRTM tile lies. Which tile is this, such as N40W106?',
    suggestion: UNKNOWN,
    fallback: UNKNOWN,
  });
  if (answer !== UNKNOWN && answer !== '') {
    return placeOf(answer) ?? refuseAnswer('tile', answer, 'a name such as N40W106');
  }
  interview.notes.push("The tile's place is unknown, so its cells are square, as at the equator.");
  return undefined;
}

export function openSrtm(file: InputFile, interview: Interview): Source {
  const side = srtmSide(file);
  if (!side) {
    const sizes = SRTM_SIDES.map((each) => withCommas(2 * each * each)).join(' or ');
    throw new InputError(
      `an SRTM .hgt file has ${sizes} bytes, but this has ${withCommas(file.bytes.length)}`,
    );
  }
  const step = 1 / (side - 1);
  const place = (interview.has('tile') ? undefined : placeOf(file.name)) ?? askPlace(interview);
  return {
    rows: side,
    columns: side,
    cell: { width: step, height: step, unit: 'degree' },
    ...(place && {
      corner: { west: place.longitude - step / 2, south: place.latitude - step / 2 },
    }),
    heightUnit: 'metre',
    readHeights() {
      const view = viewOf(file.bytes);
      const heights = new Float64Array(side * side);
      for (let index = 0; index < heights.length; index++) {
        const height = view.getInt16(2 * index);
        if (height > VOID + 1 && Math.abs(height) > MOST_METRES) {
          throw new InputError(
            `the file has an SRTM tile's size, but read as one it holds a height of ${height} m`,
          );
        }
        heights[index] = height === VOID ? NaN : height;
      }
      return heights;
    },
  };
}
