import { createRequire } from 'node:module';
import { compileFunction } from 'node:vm';
import { build } from 'vite';

/**
 * The exports of a source file, bundled as they ship. Vitest reads every imported name through a
 * getter, which makes long simulations several times slower.
 */
export async function loadBundled(file) {
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: { ssr: file, write: false, rolldownOptions: { output: { format: 'cjs' } } },
  });
  const exports = {};
  compileFunction(output[0].code, ['exports', 'require'])(exports, createRequire(import.meta.url));
  return exports;
}
