import { fromArrayBuffer, type GeoTIFF, type GeoTIFFImage } from 'geotiff';
import { InputError } from '../../core/errors.ts';
import type { InputFile } from '../../core/formats.ts';
import { COMPANION_ENDINGS } from '../companions.ts';
import type { Interview } from '../interview.ts';
import { checkSize, type Source } from '../source.ts';
import { guarded, refuseDamaged } from './bytes.ts';
import { bandReader, type ReadBand } from './tiffBand.ts';
import { refuseTiff } from './tiffCompression.ts';
import { describeTiff } from './tiffDescription.ts';

/** The photometric interpretations above this are colours. */
const BLACK_IS_ZERO = 1;
const ALPHA_KINDS = [1, 2];
const FULL_SIZE_MASK = 4;

/** A mask follows its image or the image's overviews, and a damaged list of images can be a loop. */
const MOST_IMAGES = 16;

function sameSize(a: GeoTIFFImage, b: GeoTIFFImage): boolean {
  return a.getWidth() === b.getWidth() && a.getHeight() === b.getHeight();
}

async function maskOf(tiff: GeoTIFF, image: GeoTIFFImage): Promise<GeoTIFFImage | undefined> {
  let tags = image.getFileDirectory();
  for (let index = 1; index < MOST_IMAGES && tags.nextIFDByteOffset !== 0; index++) {
    const next = await tiff.getImage(index);
    tags = next.getFileDirectory();
    if (sameSize(next, image) && tags.getValue('NewSubfileType') === FULL_SIZE_MASK) return next;
  }
  return undefined;
}

async function checkKind(image: GeoTIFFImage): Promise<void> {
  const tags = image.getFileDirectory();
  if (Number(tags.getValue('PhotometricInterpretation')) > BLACK_IS_ZERO) {
    throw new InputError('the TIFF is a colour picture; expected one band of heights');
  }
  if (((await tags.loadValue('Orientation')) ?? 1) !== 1)
    refuseTiff('a turned or mirrored orientation');
  if (((await tags.loadValue('FillOrder')) ?? 1) !== 1) refuseTiff('reversed bits');
  if (new Set(tags.getValue('BitsPerSample')).size > 1) refuseTiff('bands of different depths');
}

async function parse(bytes: Uint8Array): Promise<GeoTIFF> {
  const tiff = await fromArrayBuffer(new Uint8Array(bytes).buffer);
  // Lists that geotiff reads late, such as the strips' offsets, it reads as little-endian in any file.
  tiff.parser.eager = true;
  return tiff;
}

/** For the mask inside the file, or else the one beside it. */
async function maskReader(
  file: InputFile,
  tiff: GeoTIFF,
  image: GeoTIFFImage,
): Promise<ReadBand | undefined> {
  const inside = await maskOf(tiff, image);
  if (inside) return bandReader(file.bytes, inside);
  const beside = file.companions?.find(({ name }) => COMPANION_ENDINGS.mask.test(name));
  if (!beside) return undefined;
  const mask = await (await parse(beside.bytes)).getImage();
  if (!sameSize(mask, image))
    throw new InputError(`${beside.name} is the mask of a grid of another size`);
  return bandReader(beside.bytes, mask);
}

async function open(file: InputFile, interview: Interview): Promise<Source> {
  const tiff = await parse(file.bytes);
  const image = await tiff.getImage();
  const [rows, columns] = [image.getHeight(), image.getWidth()];
  checkSize(rows, columns);
  await checkKind(image);
  const readBand = await bandReader(file.bytes, image);
  const readMask = await maskReader(file, tiff, image);
  const description = await describeTiff(image);

  const bands = image.getSamplesPerPixel();
  const hasAlpha =
    bands === 2 &&
    ALPHA_KINDS.includes(image.getFileDirectory().getValue('ExtraSamples')?.[0] ?? 0);
  if (bands > 1 && !hasAlpha)
    interview.notes.push(`The first of the file's ${bands} bands was taken as heights.`);

  function readHeights(): Float64Array {
    // As in GDAL, a block that is left out is missing only if the file has a mark for that.
    const heights = readBand(0, description.noData ?? 0);
    const shown = hasAlpha ? readBand(1, 0) : readMask?.(0, 0);
    return shown ? heights.map((height, index) => (shown[index] ? height : NaN)) : heights;
  }
  return { rows, columns, description, readHeights: () => guarded('TIFF', readHeights) };
}

export function openGeoTiff(file: InputFile, interview: Interview): Promise<Source> {
  return open(file, interview).catch((error: unknown) => refuseDamaged('TIFF', error));
}
