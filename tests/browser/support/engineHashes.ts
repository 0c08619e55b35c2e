// What each engine works out. It is bundled, and needs nothing but the language itself.
import { originOf } from '../../../src/core/document/document.ts';
import { hashState } from '../../../src/core/maths/hash.ts';
import { copyState } from '../../../src/core/state/state.ts';
import { hashWorld, startWorld } from '../../../src/core/state/worlds.ts';
import { readScenario } from '../../../src/files/read.ts';
import '../../../src/labs/all.ts';
import { labOf, provideCompiler } from '../../../src/labs/models.ts';
import * as compiler from '../../../src/labs/programs.ts';
import { landOf } from '../../../src/places/land.ts';
import { cutOut, Mosaic } from '../../../src/places/mosaic.ts';
import { builtInHashes, PROGRAM_STEPS } from './engineScenarios.ts';

const GALLERY = import.meta.glob('../../../scenarios/*.json', { eager: true, import: 'default' });

const MODELS = import.meta.glob('../../../scenarios/models/*.js', {
  eager: true,
  query: '?raw',
  import: 'default',
});

/** The pane's hash at the end, and again after going back to a state that was saved half way. */
function programHashes(document, { setup }) {
  const lab = labOf(document);
  const world = startWorld(lab, setup, document.seed, document.assets);
  lab.step(world, PROGRAM_STEPS / 2);
  const half = world.tick;
  const saved = copyState(lab.state.snapshot(world));
  lab.step(world, PROGRAM_STEPS / 2);
  const again = lab.state.restore(originOf(document, setup.params), half, saved);
  lab.step(again, PROGRAM_STEPS / 2);
  const [hash, rewound] = [world, again].map((each) => hashWorld(lab, each));
  const finished = lab.programs?.stopped(world)?.reached;
  return { name: document.title, lab: lab.name, tick: world.tick, finished, hash, rewound };
}

/** Land from made-up tiles. Its hash covers the heights, the cells' size and the corner. */
function placeHash(site) {
  const mosaic = new Mosaic(site);
  for (const tile of mosaic.tiles) {
    const heights = new Float64Array(256 * 256).map(
      (_, at) => ((at * 7919 + tile.x) % 99_991) / 256,
    );
    mosaic.put(tile, cutOut({ side: 256, heights }, tile, tile.y % 2));
  }
  const { asset } = landOf({ site, heights: mosaic.sample(), notes: [] }, 'sea');
  return { name: JSON.stringify(site), lab: 'terrain', finished: true, hash: hashState(asset) };
}

const SITES = ['fort-collins', { latitude: -67.3, longitude: 179.98, extent: 7.7, cells: 300 }];

export function finalHashes() {
  provideCompiler(compiler);
  const models = Object.entries(MODELS).map(([title, model]) => ({
    lab: 'models',
    title,
    programs: { model },
  }));
  const ofPrograms = [...Object.values(GALLERY), ...models]
    .filter(({ programs, experiment }) => programs && !experiment)
    .map((json) => readScenario(json).document)
    .flatMap((document) => document.panes.map((pane) => programHashes(document, pane)));
  return [...builtInHashes(), ...SITES.map(placeHash), ...ofPrograms];
}
