import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

const STRICT_UTF8 = new TextDecoder('utf-8', { fatal: true });

/** UTF-8, or UTF-16 with a byte-order mark. Anything else is taken for Windows-1252, which Windows calls ANSI. */
export function textOf(bytes: Uint8Array): string {
  try {
    return STRICT_UTF8.decode(bytes);
  } catch {
    return legacyHookDecode(bytes, 'windows-1252');
  }
}
