import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** The Encoding standard's "decode": UTF-8, unless a byte-order mark says UTF-16. */
export function textOf(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
