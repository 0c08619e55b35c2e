import type { TrialLines } from '../../experiments/csv.ts';
import { inChunks, writeAtomically } from '../writing.ts';
import { rowUpgrader } from './olderColumns.ts';
import { firstLine, wrongRow } from './resultFiles.ts';
import { ResultReader } from './resultReader.ts';
import { CHECK_COLUMN, withCheck } from './rowChecks.ts';
import { type Shard, shardRow, WHOLE } from './shard.ts';
import type { Report } from './report.ts';

/**
 * Checks the rows that `out` has, drops one that a kill cut short, and gives their count. A file
 * from another experiment or shard is refused and left as it is.
 */
export async function keepRows(
  out: string,
  lines: TrialLines,
  shard: Shard | undefined,
  table: Report,
): Promise<number> {
  const reader = new ResultReader(out);
  let kept = 0;

  async function* soundLines(): AsyncGenerator<string> {
    const header = await reader.next();
    yield firstLine(lines, shard !== undefined);
    if (!header || (header.torn && (lines.header + CHECK_COLUMN).startsWith(header.text))) return;
    const upgrade = rowUpgrader(header, lines);
    for (let read = await reader.next(); read && !read.torn; read = await reader.next()) {
      const line = upgrade(read);
      const row = shardRow(shard ?? WHOLE, kept);
      const record = lines.parse(row, line.text);
      if (!record) {
        throw wrongRow(line, lines, 'the next row; the file was edited, or is of another --shard');
      }
      table.add(row, record, 0);
      kept++;
      yield shard ? withCheck(line.text) : line.text;
    }
  }

  await writeAtomically(out, inChunks(soundLines(), '\n'));
  return kept;
}
