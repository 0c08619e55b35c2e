import { crc32, deflateSync } from 'node:zlib';

export function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), Buffer.from(data)]);
  const whole = Buffer.concat([Buffer.alloc(4), body, Buffer.alloc(4)]);
  whole.writeUInt32BE(data.length);
  whole.writeUInt32BE(crc32(body), whole.length - 4);
  return whole;
}

/** `rows` holds each row's samples. `size` and `data` overrule what follows from them. */
export function makePng(
  rows,
  { depth = 8, colourType = 0, chunks = [], interlace = 0, size, data } = {},
) {
  const channels = [1, 0, 3, 1, 2, 0, 4][colourType];
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, colourType, 0, 0, interlace]);
  header.writeUInt32BE(size?.[1] ?? rows[0].length / channels, 0);
  header.writeUInt32BE(size?.[0] ?? rows.length, 4);
  const lines = rows.flatMap((samples) => {
    const bits = samples.map((sample) => sample.toString(2).padStart(depth, '0')).join('');
    return [0, ...bits.match(/.{1,8}/g).map((byte) => parseInt(byte.padEnd(8, '0'), 2))];
  });
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', header),
    ...chunks,
    chunk('IDAT', deflateSync(data ?? Buffer.from(lines))),
    chunk('IEND', []),
  ]);
}
