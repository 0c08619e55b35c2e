/** `make`, with its result for each object kept for as long as that object lives. */
export function oncePer<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const results = new WeakMap<Key, Value>();
  return (key) => {
    const value = results.get(key) ?? make(key);
    results.set(key, value);
    return value;
  };
}
