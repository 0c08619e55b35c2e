/** Something the user gave is at fault. The message is shown as it stands, without a stack. */
export class InputError extends Error {
  override name = 'InputError';
}

/** A value from outside as it may appear in a message: quoted, escaped and short. */
export function quoted(value: unknown): string {
  const text = typeof value === 'number' ? String(value) : (JSON.stringify(value) ?? 'nothing');
  return text.length > 48 ? `${text.slice(0, 47)}…` : text;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Runs `read`, and says where in the input it was if the input is at fault. */
export function within<Result>(place: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${place}: ${error.message}`) : error;
  }
}
