// The eight workloads on the labs, timed by the very harness that times AgentScript.
import packageJson from '../../../package.json' with { type: 'json' };
import { createWorld, robots, swarm, termites, terrain } from '../../../src/index.ts';
import { labWithPrograms, supportOf } from '../../../src/labs/programs.ts';
import { adopt } from '../../../src/labs/terrain/model/files.ts';
import {
  elevation,
  fieldStats,
  FIRE_START,
  GRID,
  main,
  ringDelta,
  robotSweep,
  WATER_SOURCE,
} from '../peers/common/harness.mjs';

/** With `--program` after the workload's name, its rule is typed in as a program. */
const AS_PROGRAM = process.argv[3] === '--program';

/** The lab with a copy of each of these built-in rules as a program, named `my-NAME`. */
function labWithCopies(lab: string, names: string[]) {
  const copies = supportOf(lab).builtIns.filter(({ name }) => names.includes(name));
  return labWithPrograms(
    lab,
    Object.fromEntries(copies.map(({ name, source }) => [`my-${name}`, source])),
  );
}

const SWARM_SIDE = 800;

function swarmWorkload(drones: number) {
  const queen = { speed: 2, angleStd: 0.2 };
  const elements = AS_PROGRAM
    ? [
        { kind: 'swarm', drones: 0, queen },
        { kind: 'my-drone', count: drones, speed: queen.speed },
      ]
    : [{ kind: 'swarm', drones, queen, drone: { ...queen, maxTurnRate: 0.07 } }];
  const lab = AS_PROGRAM ? labWithCopies('swarm', ['drone']) : swarm;
  const world = createWorld(lab, { width: SWARM_SIDE, height: SWARM_SIDE, elements }, 1);
  return {
    step() {
      lab.step(world, 1);
      return drones + 1;
    },
    sanity() {
      const { agents } = lab.toJson(world) as {
        agents: { x: number; y: number; heading: number }[];
      };
      const [leader, ...followers] = agents;
      const sum = followers.reduce((total, { x, y, heading }) => {
        const [dx, dy] = [leader.x - x, leader.y - y].map((delta) => ringDelta(delta, SWARM_SIDE));
        return total + Math.cos(Math.atan2(dy, dx) - heading);
      }, 0);
      return { meanCosToQueen: sum / drones };
    },
  };
}

function termiteWorkload(
  side: number,
  chips: number,
  count: number,
  predators: number,
  hatchProbability: number,
) {
  const params = { width: side, height: side, chips, termites: count, predators, hatchProbability };
  const lab = AS_PROGRAM ? labWithCopies('termites', ['stack']) : termites;
  const world = createWorld(lab, { ...params, rule: AS_PROGRAM ? 'my-stack' : 'stack' }, 1);
  return {
    step() {
      const agents = world.termites.count + world.predators.count;
      lab.step(world, 1);
      return agents;
    },
    sanity() {
      const state = termites.toJson(world) as {
        chips: number[][];
        termites: { carrying: boolean }[];
      };
      const carried = state.termites.filter(({ carrying }) => carrying).length;
      return { chips: state.chips.flat().reduce((sum, pile) => sum + pile, carried) };
    },
  };
}

function robotWorkload() {
  const names = ['standard', 'faulty'];
  const lab = AS_PROGRAM ? labWithCopies('robots', names) : robots;
  // Parameters are checked once a case, as in a sweep.
  const cases = names.map((name) => {
    const strategy = AS_PROGRAM ? `my-${name}` : name;
    return Array.from({ length: 10 }, (_, index) =>
      lab.params.parse({ strategy, robots: index + 1 }),
    );
  });
  let seed = 0;
  return robotSweep((count: number, faultProbability: number) => {
    const params = cases[faultProbability > 0 ? 1 : 0][count - 1];
    const world = lab.create({ params, seed: ++seed, assets: {} });
    while (!lab.outcome?.(world)) lab.step(world, 1_000_000);
    return world.tick;
  });
}

function flowWorkload(flow: object, lab = terrain, others = {}) {
  const heights = Float64Array.from({ length: GRID * GRID }, (_, cell) =>
    elevation(Math.floor(cell / GRID), cell % GRID),
  );
  const grid = { rows: GRID, columns: GRID, heights };
  const { params: land, assets = {} } = adopt(grid, 'Benchmark', { flows: [] });
  const params = lab.params.parse({ ...land, flows: [flow], ...others });
  const world = lab.create({ params, seed: 1, assets });
  return {
    world,
    step() {
      lab.step(world, 1);
      return 1;
    },
    sanity: () => fieldStats(world.flows[0].layer.values),
  };
}

function waterWorkload(initialDepth: number, amount: number) {
  const [row, column] = WATER_SOURCE;
  if (!AS_PROGRAM) return flowWorkload({ kind: 'water', row, column, amount, initialDepth });
  const workload = flowWorkload(
    { kind: 'my-water', row, column },
    labWithCopies('terrain', ['water']),
    {
      programs: { 'my-water': { inflow: amount } },
    },
  );
  workload.world.flows[0].addEverywhere(initialDepth);
  return workload;
}

main('emergence-lab', `${packageJson.version}, node ${process.version}`, {
  swarm: swarmWorkload,
  termites: termiteWorkload,
  robots: robotWorkload,
  water: waterWorkload,
  fire: () => flowWorkload({ kind: 'fire', row: FIRE_START[0], column: FIRE_START[1], amount: 1 }),
});
