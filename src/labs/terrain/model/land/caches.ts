/** `make`, with its result for each object kept for as long as that object lives. */
export function oncePer<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const results = new WeakMap<Key, Value>();
  return (key) => {
    const value = results.get(key) ?? make(key);
    results.set(key, value);
    return value;
  };
}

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
