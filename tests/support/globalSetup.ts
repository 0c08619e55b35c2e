import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';

declare module 'vitest' {
  interface ProvidedContext {
    scratchRoot: string;
  }
}

export default function setup(project: TestProject) {
  const scratchRoot = realpathSync(mkdtempSync(join(tmpdir(), 'emlab-')));
  project.provide('scratchRoot', scratchRoot);
  const remove = (path: string) => rmSync(path, { recursive: true, force: true });
  // In watch mode the command is built again from the changed source.
  project.onTestsRerun(() => remove(join(scratchRoot, 'command')));
  return () => remove(scratchRoot);
}
