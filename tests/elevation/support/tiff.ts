import { deflateSync } from 'node:zlib';

const FIELD_TYPES = { Uint8: 2, Uint16: 3, Uint32: 4, Float64: 12 };
const sizeOf = (type) => Number(type.match(/\d+/)[0]) / 8;

function bytesOf(type, values, little) {
  const view = new DataView(new ArrayBuffer(values.length * sizeOf(type)));
  values.forEach((value, index) => view[`set${type}`](index * sizeOf(type), value, little));
  return Buffer.from(view.buffer);
}

function lzw(bytes) {
  let [bits, width, table, string] = ['', 9, new Map(), ''];
  const emit = (code) => (bits += code.toString(2).padStart(width, '0'));
  const codeOf = (text) => table.get(text) ?? text.charCodeAt(0);
  emit(256);
  for (const character of bytes.toString('latin1')) {
    if (string === '' || table.has(string + character)) string += character;
    else {
      emit(codeOf(string));
      table.set(string + character, 258 + table.size);
      string = character;
      if (258 + table.size === 4094) {
        emit(256);
        [table, width] = [new Map(), 9];
      } else if (258 + table.size === 1 << width) width++;
    }
  }
  emit(codeOf(string));
  emit(257);
  return Buffer.from(bits.match(/.{1,8}/g).map((byte) => parseInt(byte.padEnd(8, '0'), 2)));
}

function packBits(bytes) {
  const runs = bytes.toString('latin1').match(/([^])\1{0,127}/g);
  return Buffer.from(runs.flatMap((run) => [(257 - run.length) & 255, run.charCodeAt(0)]));
}

/** One frame of one raw block, with a window of 1 GB that a reader must not allocate. */
function zstd(bytes) {
  const block = bytesOf('Uint32', [(bytes.length << 3) | 1], true).subarray(0, 3);
  return Buffer.concat([Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 20 << 3]), block, bytes]);
}

const PACKERS = { 5: lzw, 8: deflateSync, 32773: packBits, 50000: zstd };

function rowBytes(values, type, little, predictor) {
  if (predictor === 1) return bytesOf(type, values, little);
  const samples = values.map((value) => bytesOf(type, [value], false));
  if (predictor === 3) {
    const planes = [...samples[0].keys()].flatMap((byte) => samples.map((sample) => sample[byte]));
    return Buffer.from(planes.map((byte, at) => byte - (planes[at - 1] ?? 0)));
  }
  const words = samples.map((sample) => BigInt(`0x${sample.toString('hex')}`));
  return Buffer.concat(
    words.map((word, at) => {
      const difference = BigInt.asUintN(8 * sizeOf(type), word - (words[at - 1] ?? 0n));
      const bytes = Buffer.from(difference.toString(16).padStart(2 * sizeOf(type), '0'), 'hex');
      return little ? Buffer.from(bytes.toReversed()) : bytes;
    }),
  );
}

export const text = (value) => ['Uint8', [...Buffer.from(`${value}\0`)]];
export const short = (...values) => ['Uint16', values];
export const long = (...values) => ['Uint32', values];
export const double = (...values) => ['Float64', values];
export const geoKeys = (keys) =>
  short(
    1,
    1,
    0,
    Object.keys(keys).length,
    ...Object.entries(keys).flatMap(([key, value]) => [Number(key), 0, 1, value]),
  );

/** A TIFF of one band, in strips of `strip` rows or in square tiles. `tags` adds or overrules. */
export function makeTiff(rows, options = {}) {
  const {
    type = 'Int16',
    little = true,
    compression = 1,
    predictor = 1,
    tile,
    strip = 2,
  } = options;
  const [height, width] = [rows.length, rows[0].length];
  const blocks = [];
  for (let top = 0; top < height; top += tile ?? strip) {
    for (let left = 0; left < width; left += tile ?? width) {
      const lines = Array.from({ length: tile ?? Math.min(strip, height - top) }, (_, row) => {
        const values = Array.from(
          { length: tile ?? width },
          (_, column) => rows[top + row]?.[left + column] ?? 0,
        );
        return rowBytes(values, type, little, predictor);
      });
      const pack = options.pack ?? PACKERS[compression] ?? ((bytes) => bytes);
      blocks.push(pack(Buffer.concat(lines), blocks.length));
    }
  }
  const body = [...blocks];
  const end = (parts) => parts.reduce((sum, part) => sum + part.length, 8);
  const offsets = long(...blocks.map((_, index) => end(blocks.slice(0, index))));
  const counts = long(...blocks.map((block) => block.length));
  const tags = {
    256: long(width),
    257: long(height),
    258: short(8 * sizeOf(type)),
    259: short(compression),
    262: short(1),
    317: short(predictor),
    339: short({ U: 1, I: 2, F: 3 }[type[0]]),
    ...(tile
      ? { 322: long(tile), 323: long(tile), 324: offsets, 325: counts }
      : { 273: offsets, 278: long(strip), 279: counts }),
    ...options.tags,
  };
  const entries = Object.entries(tags).flatMap(([tag, [fieldType, values]]) => {
    const bytes = bytesOf(fieldType, values, little);
    const value =
      bytes.length > 4 ? bytesOf('Uint32', [end(body)], little) : Buffer.concat([bytes], 4);
    if (bytes.length > 4) body.push(bytes);
    return [
      bytesOf('Uint16', [Number(tag), FIELD_TYPES[fieldType]], little),
      bytesOf('Uint32', [values.length], little),
      value,
    ];
  });
  return Buffer.concat([
    Buffer.from(little ? 'II*\0' : 'MM\0*'),
    bytesOf('Uint32', [end(body)], little),
    ...body,
    bytesOf('Uint16', [entries.length / 3], little),
    ...entries,
    Buffer.alloc(4),
  ]);
}
