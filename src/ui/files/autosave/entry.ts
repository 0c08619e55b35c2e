import * as z from 'zod';
import { WORK_RECORD } from '../../../files/record.ts';

/** How a lab was being watched. It is no part of the run. */
const VIEW = z.object({
  /** Steps a second. JSON has no `Infinity`. */
  speed: z.union([z.number().min(1), z.literal('max')]),
  camera: z.object({ x: z.number(), y: z.number(), zoom: z.number().positive() }),
  options: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
});

/** A piece of work's record, with what only the page needs. Format 1 stored none of the additions. */
export const ENTRY = WORK_RECORD.extend({
  /** The hash of its file. Entries that share one are the same run, perhaps at different steps. */
  fileHash: z.string().optional(),
  seed: z.number().optional(),
  editCount: z.number().optional(),
  view: VIEW.optional().catch(undefined),
});

export type Entry = z.infer<typeof ENTRY>;

/** An entry with its scenario or experiment file, which has no assets in it. */
export interface FullEntry extends Entry {
  readonly file: object;
}

/** A line of Recent work. It stands for its `repeats` too. */
export interface Row {
  readonly entry: Entry;
  readonly repeats: Entry[];
}

/**
 * The rows for entries that are listed newest first. Of the gallery scenes that were only watched,
 * each lab has a row for the latest. A run that was opened several times has a row for the latest
 * visit, and another if an earlier visit went further.
 */
export function rowsOf(entries: readonly Entry[]): Row[] {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) {
    const key = entry.untouched ? `${entry.lab} ${entry.kind}` : (entry.fileHash ?? entry.id);
    groups.set(key, [...(groups.get(key) ?? []), entry]);
  }
  const rows = [...groups.values()].flatMap(([latest, ...earlier]): Row[] => {
    const further = earlier.filter(({ tick, untouched }) => !untouched && tick > latest.tick);
    const repeats = earlier.filter((entry) => !further.includes(entry));
    const [furthest, ...between] = further.toSorted((a, b) => b.tick - a.tick);
    const row = { entry: latest, repeats };
    return further.length > 0 ? [row, { entry: furthest, repeats: between }] : [row];
  });
  return rows.toSorted((a, b) => b.entry.savedAt - a.entry.savedAt);
}
