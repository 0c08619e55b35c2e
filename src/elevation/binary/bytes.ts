import { InputError, isMissingPart, messageOf } from '../../core/errors.ts';

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

export function joined(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** Gathers what a decompressor gives, and stops it as soon as that is over `room` bytes. */
export class BoundedOutput {
  private readonly chunks: Uint8Array[] = [];

  constructor(
    private room: number,
    private readonly tooLarge = 'the data unpacks to more than the file says it holds',
  ) {}

  add(chunk: Uint8Array): void {
    this.room -= chunk.length;
    if (this.room < 0) throw new InputError(this.tooLarge);
    this.chunks.push(chunk);
  }

  result(): Uint8Array {
    return joined(this.chunks);
  }
}

/** What a library or a read past the end throws is the file's fault, and is reported so. */
export function refuseDamaged(format: string, error: unknown): never {
  if (error instanceof InputError || isMissingPart(error)) throw error;
  const cause = error instanceof RangeError ? '' : ` (${messageOf(error)})`;
  throw new InputError(`the ${format} is damaged or cut short${cause}`);
}

export function guarded<Result>(format: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    return refuseDamaged(format, error);
  }
}
