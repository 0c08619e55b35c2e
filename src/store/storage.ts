/** The lab works without web storage, which may be blocked, full or `null`. */
export function ifAllowed<Result>(access: () => Result): Result | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}

/** The JSON that `localStorage` has under a key. Null or undefined if it has none that can be read. */
export function storedJson(key: string): unknown {
  return ifAllowed((): unknown => JSON.parse(localStorage.getItem(key) ?? 'null'));
}

/** Returns whether the browser stored it. */
export function storeJson(key: string, value: unknown): boolean {
  const store = (): boolean => {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  };
  return ifAllowed(store) ?? false;
}

export function storedKeys(prefix: string): string[] {
  return (ifAllowed(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(prefix));
}
