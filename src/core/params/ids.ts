/**
 * A list in which every entry has an id of its own, from 1 up. The first entry with an id keeps it.
 * Later entries with that id, and entries with none or 0, take the lowest free ones.
 */
export function withIds<Entry extends { readonly id?: number }>(entries: Entry[]): Entry[] {
  const taken = new Set(entries.map(({ id }) => id));
  const unclaimed = new Set(taken);
  let free = 1;
  return entries.map((entry) => {
    if (entry.id && unclaimed.delete(entry.id)) return entry;
    while (taken.has(free)) free++;
    return { ...entry, id: free++ };
  });
}
