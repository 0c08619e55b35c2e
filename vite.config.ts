import react from '@vitejs/plugin-react';
import { defineConfig, type UserConfig } from 'vite';
import { licenses } from './.tools/licenses.ts';
import { localConstants } from './.tools/localConstants.ts';
import { contentSecurityPolicy, offlineCopy } from './.tools/site.ts';
import { asOneFile, oneFileOnDemand } from './.tools/standalone.ts';
import { TOWN_PACKAGES, townList } from './.tools/towns.ts';
import { withoutUnused } from './.tools/unused.ts';

// The service worker is built apart from the rest.
const siteLicenses = licenses([
  'workbox-core',
  'workbox-expiration',
  'idb',
  'workbox-precaching',
  'workbox-routing',
  'workbox-strategies',
  ...TOWN_PACKAGES,
]);

/** As `var`, the models' tables and constants cannot be folded, and steps take a fifth longer. */
const output = { topLevelVar: false };

/** Modules that are loaded together. Like `main`, each set compresses better as one file than as many. */
const SHARED_FILES = Object.entries({
  labKit:
    /kit.(ListEditor|freshIds|pixels|programFacts)\.|icons.(chevron-(left|right)|copy|trash)\./,
  agentKit: /kit.(stamps|Trails|trailLog|recent|useRecentSteps)\./,
  maths: /core.maths.(exponential|trigonometry|geometry)\./,
  heights: /src.elevation.(asset|facts|grid|lengthUnits)\./,
  terrainKit: /terrain.view.(colors|options|draw.(cells|labels|overlays|sheet))\./,
  chart: /uPlot\.esm|react.shallow\.|dock.(ChartBox|backdrop|timeAxis)\./,
}).map(([name, test]) => ({ name, test, includeDependenciesRecursively: false }));

const site: UserConfig = {
  base: './',
  plugins: [
    react(),
    withoutUnused('apart'),
    localConstants(),
    townList(),
    contentSecurityPolicy(),
    siteLicenses.write,
    offlineCopy(),
    oneFileOnDemand(),
  ],
  worker: {
    format: 'es',
    plugins: () => [withoutUnused('apart'), localConstants(), siteLicenses.collect],
    rolldownOptions: { output },
  },
  build: {
    outDir: 'dist/site',
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      output: {
        ...output,
        codeSplitting: { groups: [{ name: 'main', tags: ['$initial'] }, ...SHARED_FILES] },
      },
    },
  },
};

/** Bundled, because Node takes longer to load libraries file by file than most runs take. */
function forNode(outDir: string, input: Record<string, string>, external: string[]): UserConfig {
  return {
    plugins: [withoutUnused('whole'), localConstants(), townList(), licenses(TOWN_PACKAGES).write],
    publicDir: false,
    logLevel: 'warn',
    ssr: { noExternal: true, external },
    build: {
      ssr: true,
      target: 'node20.19',
      outDir,
      rolldownOptions: {
        input,
        // Otherwise the entry also exports whatever its on-demand chunks share with it.
        preserveEntrySignatures: 'strict',
        output: { ...output, chunkFileNames: '[name]-[hash].js' },
      },
    },
  };
}

/** The least population. The whole list would add 4 MB to every exported file. */
const TOWNS_IN_ONE_FILE = 15_000;

const standalone: UserConfig = {
  plugins: [
    react(),
    withoutUnused('whole'),
    townList(TOWNS_IN_ONE_FILE),
    licenses(TOWN_PACKAGES).write,
    asOneFile(),
  ],
  publicDir: false,
  logLevel: 'error',
  build: {
    outDir: 'dist/site',
    emptyOutDir: false,
    assetsInlineLimit: () => true,
    cssCodeSplit: false,
    modulePreload: false,
    reportCompressedSize: false,
    // A page on a disk can start only a worker that is no module.
    rolldownOptions: { input: 'src/standalone.ts', output: { ...output, format: 'iife' } },
  },
};

const BUILDS: Record<string, UserConfig> = {
  standalone,
  // piscina starts its threads from a file of its own, so it cannot be bundled.
  command: forNode(
    'dist/cli',
    {
      emlab: 'src/cli/main.ts',
      worker: 'src/cli/sweep/worker.ts',
      grader: 'src/cli/grade/worker.ts',
    },
    ['piscina'],
  ),
  // The parameter tables are zod schemas, which users' scripts can build on.
  library: forNode('dist/library', { index: 'src/index.ts' }, ['zod']),
};

export default defineConfig(({ mode }) => BUILDS[mode] ?? site);
