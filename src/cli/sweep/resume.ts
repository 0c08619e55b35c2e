import type { TrialLines } from '../../experiments/csv.ts';
import { writeAtomically } from '../disk.ts';
import { checkHeader, inChunks, LineReader, planOf, wrongRow } from './resultFiles.ts';
import { type Shard, shardRow } from './shard.ts';
import type { SummaryTable } from './summary.ts';

/**
 * Checks the rows that `out` has, drops one that a kill cut short, and gives their count. A file
 * from another experiment or shard is refused and left as it is.
 */
export async function keepRows(
  out: string,
  lines: TrialLines,
  shard: Shard,
  table: SummaryTable,
): Promise<number> {
  const reader = new LineReader(out);
  let kept = 0;

  async function* soundLines(): AsyncGenerator<string> {
    const header = await reader.next();
    if (header && (header.ended || !lines.header.startsWith(header.text))) {
      checkHeader(header, lines);
    }
    yield lines.header;
    for (let line = await reader.next(); line; line = await reader.next()) {
      const row = shardRow(shard, kept);
      const record = lines.parse(row, line.text);
      if (!record && !line.ended && !planOf(line)) return;
      if (!record) {
        throw wrongRow(line, lines, 'the next row; the file was edited, or is of another --shard');
      }
      table.add(row, record, 0);
      kept++;
      yield line.text;
    }
  }

  await writeAtomically(out, inChunks(soundLines()));
  return kept;
}
