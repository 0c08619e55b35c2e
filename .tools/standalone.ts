// The whole lab as one HTML file, which "Export as one HTML file" puts a user's work into.
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, extname, posix, relative, resolve, sep } from 'node:path';
import { promisify } from 'node:util';
import type { Plugin, Rollup } from 'vite';
import { hashSource, policyTag, ZOD_WITHOUT_EVAL } from './site.ts';

const FILE = 'standalone.html';
const MEDIA_TYPES: Readonly<Record<string, string | undefined>> = {
  '.svg': 'image/svg+xml',
  '.webp': 'image/webp',
};
const NEW_WORKER =
  /new Worker\(\s*new URL\('(.+?)', import\.meta\.url\),\s*\{ type: 'module' \},?\s*\)/g;
/** Runs before the lab's script, whose own text is what the workers run. */
const SCRIPT_URL = `let url; globalThis.labScriptUrl = () => url ??= URL.createObjectURL(new Blob([document.getElementById('lab').text], { type: 'text/javascript' }));`;

/** The pictures in `public`, as data addresses by path. */
function pictures(): Record<string, string> {
  const paths = readdirSync('public', { recursive: true, encoding: 'utf8' });
  return Object.fromEntries(
    paths.flatMap((path) => {
      const type = MEDIA_TYPES[extname(path)];
      if (!type) return [];
      const data = readFileSync(resolve('public', path), 'base64');
      return [[path.replaceAll(sep, '/'), `data:${type};base64,${data}`]];
    }),
  );
}

/** In code these two only occur in strings and patterns, where the escape means the same. */
function withoutTags(text: string): string {
  return text.replace(/<(?=!--|\/?script)/gi, '\\x3C');
}

function textOf(bundle: Rollup.OutputBundle, ending: string): string {
  return Object.values(bundle)
    .filter(({ fileName }) => fileName.endsWith(ending))
    .map((file) => (file.type === 'chunk' ? file.code : Buffer.from(file.source).toString()))
    .join('\n');
}

function pageOf(bundle: Rollup.OutputBundle): string {
  const inlined = pictures();
  const style = textOf(bundle, '.css');
  const [before, code] = [
    `${ZOD_WITHOUT_EVAL} {${SCRIPT_URL}}`,
    withoutTags(textOf(bundle, '.js')),
  ];
  const policy = policyTag({
    script: [before, code].map(hashSource).join(' '),
    style: hashSource(style),
    font: 'data:',
    worker: 'blob:',
  });
  const body = [
    `<script type="application/json" id="work"></script>`,
    `<script type="application/json" id="pictures">${JSON.stringify(inlined)}</script>`,
    `<script type="text/plain" id="licenses">${withoutTags(textOf(bundle, 'licenses.txt'))}</script>`,
    `<script>${before}</script>`,
    `<script id="lab">${code}</script>`,
  ];
  return readFileSync('index.html', 'utf8')
    .replace('/icon.svg', inlined['icon.svg'])
    .replace(/<meta charset[^>]*>/, `$&\n${policy}`)
    .replace('</head>', () => `<style>${style}</style>\n</head>`)
    .replace(/<script type="module".*?<\/script>/, () => body.join('\n'));
}

/** For a build whose entry is `src/standalone.ts`. */
export function asOneFile(): Plugin[] {
  const sameScript: Plugin = {
    name: 'workers-from-own-script',
    enforce: 'pre',
    transform(code, id) {
      if (!code.includes('new Worker(') || id.includes('node_modules')) return null;
      const changed = code.replace(NEW_WORKER, (_, path: string) => {
        if (!/worker\.ts$/i.test(basename(path))) this.error(`${path} must end in "worker.ts"`);
        const name = posix.join('/', relative('.', dirname(id)).replaceAll(sep, '/'), path);
        return `new Worker(labScriptUrl(), { name: '${name}' })`;
      });
      return { code: changed, map: null };
    },
  };
  const onePage: Plugin = {
    name: 'one-page',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const source = pageOf(bundle);
        for (const name of Object.keys(bundle)) delete bundle[name];
        this.emitFile({ type: 'asset', fileName: FILE, source });
      },
    },
  };
  return [sameScript, onePage];
}

/** The development server builds the file when it is asked for. */
export function oneFileOnDemand(): Plugin {
  return {
    name: 'one-file-on-demand',
    configureServer({ middlewares }) {
      middlewares.use(`/${FILE}`, (_, response, next) => {
        const build = ['node_modules/vite/bin/vite.js', 'build', '--mode', 'standalone'];
        promisify(execFile)(process.execPath, build, {
          env: { ...process.env, NODE_ENV: 'production' },
        })
          .then(() => response.end(readFileSync(resolve('dist/site', FILE))))
          .catch(next);
      });
    },
  };
}
