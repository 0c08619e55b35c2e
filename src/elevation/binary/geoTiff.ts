import { fromArrayBuffer, type GeoTIFF, type GeoTIFFImage } from 'geotiff';
import { InputError } from '../../core/errors.ts';
import type { InputFile } from '../../core/formats.ts';
import { removeMark } from '../holes.ts';
import type { Interview } from '../interview.ts';
import { checkSize, type Source } from '../source.ts';
import { damaged, guarded } from './bytes.ts';
import { bandReader } from './tiffBand.ts';
import { refuseTiff } from './tiffCompression.ts';
import { heightUnitOf, placeOf, type TiffPlace } from './tiffPlace.ts';

/** The photometric interpretations above this are colours. */
const BLACK_IS_ZERO = 1;
const ALPHA_KINDS = [1, 2];
const FULL_SIZE_MASK = 4;

/** A mask follows its image or the image's overviews, and a damaged list of images can be a loop. */
const MOST_IMAGES = 16;

async function maskOf(tiff: GeoTIFF, image: GeoTIFFImage): Promise<GeoTIFFImage | undefined> {
  let next = image;
  for (
    let index = 1;
    index < MOST_IMAGES && next.getFileDirectory().nextIFDByteOffset !== 0;
    index++
  ) {
    next = await tiff.getImage(index);
    const sameSize = next.getWidth() === image.getWidth() && next.getHeight() === image.getHeight();
    if (sameSize && next.getFileDirectory().getValue('NewSubfileType') === FULL_SIZE_MASK)
      return next;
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

/** What GDAL noted of the first band: how its numbers become heights, and in what unit. */
async function scalingOf(
  image: GeoTIFFImage,
): Promise<{ scale: number; offset: number; unit?: 'metre' | 'foot' }> {
  const noted = (await image.getGDALMetadata(0)) ?? {};
  const [scale, offset] = [Number(noted.SCALE ?? 1), Number(noted.OFFSET ?? 0)];
  if (!Number.isFinite(scale + offset)) throw new Error('its scale or offset is not a number');
  const declared = heightUnitOf(image);
  const named = typeof noted.UNITTYPE === 'string' ? noted.UNITTYPE : '';
  if (/^m(?:et(?:re|er)s?)?$/i.test(named)) return { scale, offset, unit: 'metre' };
  return { scale, offset, unit: /^(?:us)?.?ft|foot|feet/i.test(named) ? 'foot' : declared };
}

function noDataOf(image: GeoTIFFImage): number {
  // geotiff's own getter drops the last digit where the text lacks its closing zero byte.
  return Number.parseFloat(
    String(image.getFileDirectory().getValue('GDAL_NODATA')).replace(',', '.'),
  );
}

function turnNorthUp(
  heights: Float64Array,
  columns: number,
  { southFirst = false, eastFirst = false }: TiffPlace,
): void {
  if (southFirst) heights.reverse();
  if (southFirst === eastFirst) return;
  for (let start = 0; start < heights.length; start += columns)
    heights.subarray(start, start + columns).reverse();
}

async function open(bytes: Uint8Array, interview: Interview): Promise<Source> {
  const tiff = await fromArrayBuffer(new Uint8Array(bytes).buffer);
  // Lists that geotiff reads late, such as the strips' offsets, it reads as little-endian in any file.
  tiff.parser.eager = true;
  const image = await tiff.getImage();
  const [rows, columns] = [image.getHeight(), image.getWidth()];
  checkSize(rows, columns);
  await checkKind(image);
  const readBand = await bandReader(bytes, image);
  const mask = await maskOf(tiff, image);
  const readMask = mask && (await bandReader(bytes, mask));
  const { scale, offset, unit } = await scalingOf(image);
  const place = placeOf(image, interview);
  if (place.rotated)
    interview.notes.push(
      'The grid is rotated, so its top is not north and its position is left out.',
    );

  const bands = image.getSamplesPerPixel();
  const hasAlpha =
    bands === 2 &&
    ALPHA_KINDS.includes(image.getFileDirectory().getValue('ExtraSamples')?.[0] ?? 0);
  if (bands > 1 && !hasAlpha)
    interview.notes.push(`The first of the file's ${bands} bands was taken as heights.`);

  function readHeights(): Float64Array {
    const heights = readBand(0);
    removeMark(heights, noDataOf(image));
    const shown = hasAlpha ? readBand(1) : readMask?.(0);
    for (let index = 0; index < heights.length; index++) {
      heights[index] = shown && !shown[index] ? NaN : heights[index] * scale + offset;
    }
    turnNorthUp(heights, columns, place);
    return heights;
  }
  return {
    rows,
    columns,
    cell: place.cell,
    corner: place.corner,
    heightUnit: unit,
    readHeights: () => guarded('TIFF', readHeights),
  };
}

export function openGeoTiff(file: InputFile, interview: Interview): Promise<Source> {
  return open(file.bytes, interview).catch((error: unknown) => {
    throw damaged('TIFF', error);
  });
}
