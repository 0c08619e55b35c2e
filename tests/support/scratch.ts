import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';

/** A new, empty folder, which is removed when the tests end. */
export function scratchFolder() {
  return mkdtempSync(join(inject('scratchRoot'), 'test-'));
}
