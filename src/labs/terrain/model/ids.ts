/** Gives a new id to each entry that has none, or has that of an entry before it. */
export function withIds<Entry extends { id?: number }>(entries: Entry[]): Entry[] {
  const taken = new Set(entries.map(({ id }) => id));
  let free = 1;
  return entries.map((entry, index) => {
    const isFirst = entries.findIndex(({ id }) => id === entry.id) === index;
    if (entry.id !== undefined && isFirst) return entry;
    while (taken.has(free)) free++;
    return { ...entry, id: free++ };
  });
}
