/**
 * The browser's store as it was, with its typed arrays made again from their bytes. It uses nothing
 * from outside itself, so that a page can run it too.
 */
export function parseStore(text: string) {
  return JSON.parse(text, (_, value) => {
    if (!value?.typedArray) return value;
    const bytes = Uint8Array.from(atob(value.base64), (char) => char.charCodeAt(0));
    return new globalThis[value.typedArray](bytes.buffer);
  });
}
