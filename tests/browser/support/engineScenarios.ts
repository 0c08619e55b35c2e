import { checkDocument, newDocument } from '../../../src/core/document/document.ts';
import { defaultParams, fieldAt } from '../../../src/core/params/params.ts';
import { applyChange, hashWorld, startWorld } from '../../../src/core/state/worlds.ts';
import { LABS } from '../../../src/labs/all.ts';
import { labNamed } from '../../../src/labs/models.ts';
import { BUILT_IN as FLOW_RULES } from '../../../src/labs/terrain/model/rules/index.ts';

export const STEPS = 2000;
export const PROGRAM_STEPS = 40;
const SEED = 0xdecafbad;

/** Read from the table, so that a new strategy, rule or generator is covered without a word here. */
function choices(name: string, path: string) {
  const lab = labNamed(name);
  const info = fieldAt(lab, defaultParams(lab), path)?.info;
  if (info?.control !== 'choice') throw new Error(`${name} has no choice ${path}`);
  return info.choices.map(({ value }) => value);
}

const swarm = {
  name: 'swarm',
  lab: 'swarm',
  params: {
    elements: [{ kind: 'swarm' }, { kind: 'bee', count: 20 }, { kind: 'beetle', count: 20 }],
  },
  edits: [
    { tick: 500, act: { type: 'moveQueen', swarm: 1, x: 123.4, y: 567.8, hold: 20 } },
    { tick: 900, set: { 'elements.0.drones': 150, 'elements.0.drone.maxTurnRate': 0.2 } },
  ],
};

const termites = choices('termites', 'rule').map((rule) => ({
  name: `termites, ${rule}`,
  lab: 'termites',
  params: { rule, predators: 1, hatchProbability: 0.3 },
  edits: [
    { tick: 500, act: { type: 'paint', x: 9, y: 9, radius: 3.5 } },
    { tick: 900, set: { termites: 90 } },
  ],
}));

const robots = choices('robots', 'strategy').map((strategy) => ({
  name: `robots, ${strategy}`,
  lab: 'robots',
  // More dirt than two robots can take up in the time.
  params: { strategy, robots: 2, speed: 0.7, dirt: 30, furniture: 'random', coverage: 1 },
  edits: [
    { tick: 500, act: { type: 'place', x: 3.3, y: 4.4, direction: 17 } },
    { tick: 900, set: { speed: 1.3 } },
  ],
}));

const generators = choices('terrain', 'elevation.generator');
/** A flood has no water unless it is given some. */
const STORM = { rain: 60, duration: 20, inflow: 30, infiltration: 5 };
const flows = FLOW_RULES.map(({ kind, fields }) => ({
  kind,
  ...('row' in fields && { row: 14, column: 18 }),
  ...(kind === 'flood' && STORM),
}));

/** Each flow alone, and all of them together on each generator's land. */
const terrain = [
  ...flows.map((flow) => ({ name: flow.kind, generator: generators[0], flows: [flow] })),
  ...generators.map((generator) => ({ name: generator, generator, flows })),
].map(({ name, generator, flows }) => ({
  name: `terrain, ${name}`,
  lab: 'terrain',
  params: { elevation: { generator, rows: 30, columns: 40 }, flows, secondsPerStep: 2 },
  edits: [{ tick: 5, act: { type: 'raise', cells: [[15, 22]], radius: 3, height: 20 } }],
}));

const written = [swarm, ...termites, ...robots, ...terrain];

/** A lab with no scenario above runs its defaults. */
const others = LABS.filter(
  ({ name, needsProgram }) => !needsProgram && written.every(({ lab }) => lab !== name),
).map(({ name }) => ({ name, lab: name, params: {}, edits: [] }));

/** Each scenario's step and hash at the end. It needs nothing but the language itself. */
export function builtInHashes() {
  return [...written, ...others].map(({ name, params, edits, ...scenario }) => {
    const lab = labNamed(scenario.lab);
    const panes = [{ setup: { params, placements: [] }, events: [], edits }];
    const [pane] = checkDocument(lab, { ...newDocument(lab, SEED), panes }).panes;
    const world = startWorld(lab, pane.setup, SEED, {});
    for (const edit of pane.edits) {
      lab.step(world, edit.tick - world.tick);
      applyChange(lab, world, edit);
    }
    lab.step(world, STEPS - world.tick);
    return { name, lab: lab.name, tick: world.tick, hash: hashWorld(lab, world) };
  });
}
