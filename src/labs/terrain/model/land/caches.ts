/** The value cached under a key's JSON, or a new one. The least recently used go until the rest `fit`. */
export function recall<Value>(
  cache: Map<string, Value>,
  key: unknown,
  make: () => Value,
  fit: (kept: readonly Value[]) => boolean,
): Value {
  const json = JSON.stringify(key);
  const value = cache.get(json) ?? make();
  cache.delete(json);
  cache.set(json, value);
  for (const oldest of cache.keys()) if (!fit([...cache.values()])) cache.delete(oldest);
  return value;
}
