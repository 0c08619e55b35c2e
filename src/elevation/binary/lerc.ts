import type { GeoTIFFImage } from 'geotiff';
import Lerc from 'lerc';
import { bytesOf } from '../../core/state/state.ts';
import { viewOf } from './bytes.ts';
import {
  DEFLATE,
  refuseTiff,
  UNCOMPRESSED,
  type Unpack,
  unpackerFor,
  ZSTANDARD,
} from './tiffCompression.ts';

/** What may be wrapped round a LERC block, by the number that the file gives. */
const WRAPPINGS = [UNCOMPRESSED, DEFLATE, ZSTANDARD];

/** The version that TIFFs hold, and where its header has that and its rows, columns, bands and length. */
const VERSION = 4;
const [VERSION_AT, SIDES_AT, LENGTH_AT] = [6, [14, 18, 22], 34];
/** A block that LERC cannot shrink grows by its mask and by less than this. */
const HEADER_BYTES = 4096;

/** For Esri's Limited Error Raster Compression. */
export async function lercUnpacker(image: GeoTIFFImage): Promise<Unpack> {
  const parameters: unknown = await image.getFileDirectory().loadValue('LercParameters');
  const wrapping = parameters instanceof Uint32Array ? parameters[1] : 0;
  const unwrap = unpackerFor(WRAPPINGS[wrapping]);
  if (!image.littleEndian) refuseTiff('LERC compression in big-endian order');
  return (packed, most) => {
    const blob = unwrap(packed, 2 * most + HEADER_BYTES);
    const header = viewOf(blob);
    if (header.getUint32(VERSION_AT, true) !== VERSION)
      refuseTiff('this version of LERC compression');
    // The decoder allocates whatever the header claims, and reads on past the first block.
    const samples = SIDES_AT.reduce((product, at) => product * header.getUint32(at, true), 1);
    const length = header.getUint32(LENGTH_AT, true);
    if (samples === 0 || samples > most || length < LENGTH_AT)
      throw new Error('a block has the wrong size');
    const {
      pixels: [values],
      mask,
    } = Lerc.decode(new Uint8Array(blob.subarray(0, length)).buffer, {
      returnPixelInterleavedDims: true,
    });
    if (mask) {
      const bands = values.length / mask.length;
      for (let at = 0; at < values.length; at++)
        if (!mask[Math.floor(at / bands)]) values[at] = NaN;
    }
    return bytesOf(values);
  };
}
