import { InputError } from '../../core/errors.ts';
import type { InputFile } from '../../core/formats.ts';
import { rounded } from '../../core/text/numbers.ts';
import { heightRange } from '../grid.ts';
import type { Interview } from '../interview.ts';
import { readCompanion } from '../place/sidecars.ts';
import type { Source } from '../source.ts';
import { readPixels, type Pixels } from './pngPixels.ts';

/** Metres from a pixel's value. */
type Decoding = (value: number) => number;

export const terrariumHeight: Decoding = (colour) => colour / 256 - 32768;

const ENCODINGS = {
  terrarium: { title: 'Terrarium', decoding: terrariumHeight },
  'terrain-rgb': { title: 'Terrain-RGB', decoding: (colour: number) => (colour - 100_000) / 10 },
};

/** Metres, from the deepest sea floor to a little over Everest. */
export const [DEEPEST, HIGHEST] = [-11_500, 9000];

/** A grey pixel's level, which is its red. */
function levelOf({ white }: Pixels): Decoding {
  return (colour) => Math.floor(colour / (white + 1) / (white + 1));
}

function greyDecoding(pixels: Pixels, interview: Interview): Decoding {
  const { white } = pixels;
  const [low, high] = (['black', 'white'] as const).map((option) => {
    const level = String(option === 'black' ? 0 : white);
    const prompt = `The height of ${option}, in metres`;
    return interview.number({ option, prompt, suggestion: level, fallback: level });
  });
  if (low === high) throw new InputError(`black and white are both ${low} m; expected two heights`);
  interview.notes.push(`The PNG's black was taken as ${low} m and its white as ${high} m.`);
  const step = (high - low) / white;
  const level = levelOf(pixels);
  return (colour) => low + level(colour) * step;
}

function colourDecoding({ values }: Pixels, interview: Interview): Decoding {
  const { lowest: least, highest: most } = heightRange(values);
  const label = ({ title, decoding }: typeof ENCODINGS.terrarium): string =>
    `${title}: ${rounded(decoding(least))} to ${rounded(decoding(most))} m`;
  // The two encodings share no colour that is a height on Earth, so at most one fits.
  const [fitting] = Object.entries(ENCODINGS).find(
    ([, { decoding }]) => decoding(least) >= DEEPEST && decoding(most) <= HIGHEST,
  ) ?? [undefined];
  const encoding = interview.choice(
    {
      option: 'encoding',
      prompt: fitting
        ? 'How do the colours of this PNG hold heights?'
        : 'This PNG looks like a picture: neither encoding gives heights found on Earth. Use one anyway?',
      suggestion: fitting ?? 'terrarium',
      fallback: fitting,
    },
    { terrarium: label(ENCODINGS.terrarium), 'terrain-rgb': label(ENCODINGS['terrain-rgb']) },
  );
  interview.notes.push(`The PNG was read as ${label(ENCODINGS[encoding])}.`);
  return ENCODINGS[encoding].decoding;
}

export function openPng(file: InputFile, interview: Interview): Source {
  const pixels = readPixels(file.bytes);
  const { rows, columns, values, grey } = pixels;
  const asGrey = grey && !(interview.has('encoding') && pixels.white === 255);
  // GDAL's notes may say how the levels become heights. Otherwise the decoding gives metres.
  const { scale, unitName } = readCompanion(file, 'notes');
  const described =
    asGrey &&
    (scale ?? unitName) !== undefined &&
    !interview.has('black') &&
    !interview.has('white');
  const decoding = described
    ? levelOf(pixels)
    : (asGrey ? greyDecoding : colourDecoding)(pixels, interview);
  return {
    rows,
    columns,
    offerCellSize: true,
    ...(!described && { heightUnit: 'metre', decoded: true }),
    readHeights() {
      for (let index = 0; index < values.length; index++) values[index] = decoding(values[index]);
      return values;
    },
  };
}
