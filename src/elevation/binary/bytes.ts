import { InputError, isMissingPart, messageOf } from '../../core/errors.ts';

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** What a library or a read past the end throws is the file's fault, and is reported so. */
export function damaged(format: string, error: unknown): unknown {
  if (error instanceof InputError || isMissingPart(error)) return error;
  const cause = error instanceof RangeError ? '' : ` (${messageOf(error)})`;
  return new InputError(`the ${format} is damaged or cut short${cause}`);
}

export function guarded<Result>(format: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw damaged(format, error);
  }
}
