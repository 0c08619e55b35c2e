// Vite's own `build.license` misses the libraries that only a worker holds.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license?: string;
  readonly author?: string | { readonly name: string };
}

/** The folder of the package that a module is in. */
const PACKAGE = /^[^\0].*\/node_modules\/(?:@[^/]+\/)?[^/]+/;

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8').trim();
  const { name, version, license, author }: Manifest = JSON.parse(read('package.json'));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice)/i.test(entry.name))
    .map((entry) => read(entry.name));
  if (texts.length === 0) {
    const holder = (typeof author === 'object' ? author.name : author) ?? 'its authors';
    texts.push(`Copyright ${holder}, under the ${license} licence: https://spdx.org/licenses/`);
  }
  return `## ${name} ${version}\n\n${texts.join('\n\n')}\n`;
}

/**
 * `write` puts `licenses.txt` in a build, and `collect` adds its workers' libraries to that.
 * `others` are packages that reach the build in some other way.
 */
export function licenses(others: readonly string[] = []): { write: Plugin; collect: Plugin } {
  const folders = new Set(others.map((name) => join('node_modules', name)));
  const collect: Plugin = {
    name: 'collect-licenses',
    renderChunk(_code, { moduleIds }) {
      for (const [folder] of moduleIds.map((id) => PACKAGE.exec(id) ?? [])) {
        if (folder) folders.add(folder);
      }
    },
  };
  const write: Plugin = {
    ...collect,
    name: 'write-licenses',
    generateBundle() {
      const own = `# Emergence Lab\n\n${readFileSync('LICENSE', 'utf8')}`;
      const intro =
        '# Bundled libraries\n\nThe source of each is the npm package of that name and version.\n';
      const source = [own, intro, ...[...folders].map(noticeOf).toSorted()].join('\n');
      this.emitFile({ type: 'asset', fileName: 'licenses.txt', source });
    },
  };
  return { write, collect };
}
