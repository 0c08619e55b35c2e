import type { Shard } from '../shard.ts';

/**
 * What ends a trial in a shard of a series, in the `check` column of its last row. The other rows
 * leave that column empty. It lets `merge` tell a shard that is foreign, cut short or changed.
 */
export interface Seal {
  /** The plan's hash. */
  readonly hash: string;
  readonly shard: Shard;
  /** The CRC-32 of the trial's lines, with their endings and without the seal. */
  readonly crc: number;
}

export function formatSeal({ hash, shard, crc }: Seal): string {
  return `${hash} ${shard.number}/${shard.count} ${crc.toString(16).padStart(8, '0')}`;
}

/** The seal at the end of a line, if it has one. */
export function sealOf(line: string): Seal | undefined {
  const [, hash, number, count, crc] =
    /^([0-9a-f]{16}) (\d+)\/(\d+) ([0-9a-f]{8})$/.exec(line.slice(line.lastIndexOf(',') + 1)) ?? [];
  if (!hash) return undefined;
  return {
    hash,
    shard: { number: Number(number), count: Number(count) },
    crc: Number.parseInt(crc, 16),
  };
}
