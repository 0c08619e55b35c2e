/** Something the user gave is at fault. The message is shown as it stands, without a stack. */
export class InputError extends Error {
  override name = 'InputError';
}

/** A value from outside as it may appear in a message: quoted, escaped and short. */
export function quoted(value: unknown): string {
  const text = typeof value === 'number' ? String(value) : (JSON.stringify(value) ?? 'nothing');
  return text.length > 48 ? `${text.slice(0, 47)}…` : text;
}

export const PART_MISSING =
  'A part of the page did not load. Check the connection, or reload in case the lab was updated.';

/** A failed `import()` has no class of its own, only these words: V8's and Gecko's, WebKit's, Vite's. */
const FAILED_IMPORT =
  /dynamically imported module|Importing a module script failed|Unable to preload CSS/;

/** Whether code that is fetched on demand could not be had. A worker that fails throws `PART_MISSING`. */
export function isMissingPart(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  if (error.message.includes(PART_MISSING)) return true;
  return !(error instanceof InputError) && FAILED_IMPORT.test(error.message);
}

export function messageOf(error: unknown): string {
  if (isMissingPart(error)) return PART_MISSING;
  return error instanceof Error ? error.message : String(error);
}

/** Runs `read`, and says where in the input it was if the input is at fault. */
export function within<Result>(place: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(`${place}: ${error.message}`, { cause: error.cause })
      : error;
  }
}
