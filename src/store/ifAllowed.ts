/** The lab works without web storage, which may be blocked, full or `null`. */
export function ifAllowed<Result>(access: () => Result): Result | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}
