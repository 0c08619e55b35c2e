import { strict as assert } from 'node:assert';
import { withChange, withPane } from '../../../src/core/document/editing.ts';
import { withCommas } from '../../../src/core/text/numbers.ts';
import type { Session } from '../../../src/core/run/session.ts';
import { runText } from '../../../src/files/scenario.ts';
import { BUILT_IN } from '../../../src/labs/robots/model/rules/index.ts';
import { BUILT_IN as FLOW_RULES } from '../../../src/labs/terrain/model/rules/index.ts';
import { open, play, timed } from './support.ts';

export interface Timing {
  readonly size: string;
  /** The size of the job, in any unit that is the same at every scale. */
  readonly work: number;
  readonly milliseconds: number;
}

/** A scale of 1 is the usual size. */
export type WideCase = (scale: number) => Promise<Timing>;

export interface Scene {
  readonly size: string;
  readonly steps: number;
  readonly lab: string;
  readonly params: object;
  /** The `index`th touch of a stroke with one of the lab's tools. */
  touch(index: number): object;
}

function side(usual: number, scale: number): number {
  return Math.round(usual * Math.sqrt(scale));
}

export function flock(scale: number): Scene {
  const drones = 10_000 * scale;
  return {
    size: `${withCommas(drones)} drones`,
    steps: 500,
    lab: 'swarm',
    params: { elements: [{ kind: 'swarm', drones }] },
    touch: (index) => ({ type: 'moveQueen', swarm: 1, x: index, y: 400 }),
  };
}

export function colony(scale: number, { rule = 'stack', cover = 0.2, hunted = 0.001 } = {}): Scene {
  const [width, termites] = [side(640, scale), 100_000 * scale];
  const chips = Math.min(Math.round(width * width * cover), width * width - 1);
  const predators = Math.round(termites * hunted);
  return {
    size: `${withCommas(termites)} on ${width}²`,
    steps: 100,
    lab: 'termites',
    params: { width, height: width, chips, termites, predators, hatchProbability: 1, rule },
    touch: (index) => ({ type: 'paint', x: index, y: 50, to: { x: index + 1, y: 50 }, radius: 20 }),
  };
}

/** A hall with a table in every 20 × 20 tiles. */
export function hall(scale: number, strategy = 'nearest'): Scene {
  const [width, robots] = [side(120, scale), 20 * scale];
  const across = Math.floor(width / 20);
  const furniture = Array.from({ length: across * across }, (_, index) => ({
    x: (index % across) * 20 + 3 + (index % 5),
    y: Math.floor(index / across) * 20 + 4 + (index % 3),
    width: 9,
    height: 6,
  }));
  return {
    size: `${robots} robots in ${width}²`,
    steps: 1500,
    lab: 'robots',
    params: { width, height: width, robots, strategy, furniture, coverage: 1 },
    touch: (index) => ({ type: 'spill', x: index / 4, y: 20, radius: 5 }),
  };
}

export function land(scale: number, kinds = ['water', 'fire'], generator = 'foothills'): Scene {
  const [rows, columns] = [side(450, scale), side(600, scale)];
  const source = { row: rows >> 1, column: columns >> 2 };
  const flows = kinds.map((kind) => (kind === 'rain' ? { kind } : { kind, ...source }));
  return {
    size: `${rows} × ${columns}`,
    steps: 200,
    lab: 'terrain',
    params: { elevation: { generator, rows, columns }, flows },
    touch: (index) => ({ type: 'raise', cells: [[50, index]], radius: 20, height: 5 }),
  };
}

function openScene({ lab, params }: Scene): Promise<Session> {
  return open('scene.json', JSON.stringify({ lab, params }));
}

async function timedAsync(run: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await run();
  return performance.now() - started;
}

function stepping(sceneAt: (scale: number) => Scene): WideCase {
  return async (scale) => {
    const scene = sceneAt(scale);
    const session = await openScene(scene);
    const milliseconds = timed(() => play(session, scene.steps));
    return {
      size: `${scene.size}, ${session.tick} steps`,
      work: scale * session.tick,
      milliseconds,
    };
  };
}

/** With its first step, since land is made only when it is first needed. */
function starting(sceneAt: (scale: number) => Scene): WideCase {
  return async (scale) => {
    const scene = sceneAt(scale);
    return {
      size: scene.size,
      work: scale,
      milliseconds: await timedAsync(async () => play(await openScene(scene), 1)),
    };
  };
}

export function beeText(count: number): string {
  const bees = Array.from(
    { length: count },
    (_, bee) => `bee\n${bee % 256} 80 0 ${1 + bee / count} 0.2\n\n`,
  );
  return `${count}\n\n${bees.join('')}`;
}

function beeFile(steps: number): WideCase {
  return async (scale) => {
    const count = 10_000 * scale;
    const text = beeText(count);
    const milliseconds = await timedAsync(async () => play(await open('bees.txt', text), steps));
    return { size: `${withCommas(count)} bees, ${steps} steps`, work: count, milliseconds };
  };
}

function named(prefix: string, names: readonly string[], make: (name: string) => WideCase) {
  return Object.fromEntries(names.map((name) => [`${prefix}-${name}`, make(name)]));
}

export const STEPPING_CASES: Record<string, WideCase> = {
  'bees-open': beeFile(0),
  'bees-run': beeFile(200),
  'termites-stack': stepping(colony),
  'termites-spread': stepping((scale) => colony(scale, { rule: 'spread' })),
  'termites-predators': stepping((scale) => colony(scale, { hunted: 0.1 })),
  'termites-full-grid': stepping((scale) =>
    colony(scale, { rule: 'spread', cover: 1, hunted: 0.1 }),
  ),
  ...named('strategy', Object.keys(BUILT_IN), (name) => stepping((scale) => hall(scale, name))),
  ...named(
    'flow',
    FLOW_RULES.map(({ kind }) => kind),
    (kind) => stepping((scale) => land(scale, [kind])),
  ),
  ...named('generate', ['foothills', 'volcano', 'canyon', 'island'], (generator) =>
    starting((scale) => land(scale, ['water'], generator)),
  ),
};

export const SCENES: Record<string, (scale: number) => Scene> = {
  swarm: flock,
  termites: colony,
  robots: hall,
  terrain: land,
};

/** Milliseconds that something takes on a scene that has run its steps. */
const FEATURES: Record<string, (session: Session, scene: Scene) => Promise<number> | number> = {
  save: (session) => timed(() => runText(session.capture())),
  async open(session) {
    const text = runText(session.capture());
    const started = performance.now();
    const opened = await open('run.json', text);
    const milliseconds = performance.now() - started;
    assert.deepEqual(opened.hashes(), session.hashes(), 'the opened run differs');
    return milliseconds;
  },
  rewind: (session) => timed(() => session.seek(session.tick >> 1)),
  fork: (session) =>
    timed(() => session.revise(withPane(session, session.document.panes[0]).document)),
  brush: (session, scene) =>
    timed(() => {
      for (let index = 0; index < 100; index++) {
        session.revise(withChange(session, { act: scene.touch(index) }).document);
      }
    }),
  json: ({ lab, runs }) => timed(() => JSON.stringify(lab.toJson(runs[0].world))),
  text: ({ lab, runs }) => timed(() => lab.toText(runs[0].world)),
};

export const SESSION_CASES: Record<string, WideCase> = Object.assign(
  {},
  ...Object.entries(FEATURES).map(([feature, time]) =>
    named(feature, Object.keys(SCENES), (lab) => async (scale) => {
      const scene = SCENES[lab](scale);
      const session = await openScene(scene);
      play(session, scene.steps);
      return { size: scene.size, work: scale, milliseconds: await time(session, scene) };
    }),
  ),
);
