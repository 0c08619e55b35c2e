import { crc32 } from 'node:zlib';

/** The ending of a shard's header. Its last column lets `merge` tell a row that was changed. */
export const CHECK_COLUMN = ',check';

/** A comma and eight hex digits. */
const CHECK_LENGTH = 9;

export function withCheck(row: string): string {
  return `${row},${crc32(row).toString(16).padStart(8, '0')}`;
}

/** The row that a shard's line holds, or undefined if it does not match its check. */
export function withoutCheck(line: string): string | undefined {
  const row = line.slice(0, -CHECK_LENGTH);
  return withCheck(row) === line ? row : undefined;
}
