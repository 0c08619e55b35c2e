// Times one case of the `floods` group in processor time, as the Landlab peer times its own.
import { terrain } from '../../../src/index.ts';
import { FLOODS, LANDLAB_DEPTHS } from '../../labs/terrain/model/flood/workloads.ts';
import { median } from '../report.ts';

export interface Timing {
  readonly simulatedSecondsPerSecond: number;
  /** In metres, by `row,column`. */
  readonly depthAt: Readonly<Record<string, number>>;
}

const [name, runs] = process.argv.slice(2);

/** The bed and its outlets are made at their first use, once for a run of any length. */
const prepare = ({ flood }) => flood.outlets;

function run(): Timing {
  const world = FLOODS[name]();
  prepare(world);
  const started = process.cpuUsage();
  terrain.step(world, 5);
  const { user, system } = process.cpuUsage(started);
  const { values, columns } = world.flood.depth;
  return {
    simulatedSecondsPerSecond: world.flood.time / ((user + system) / 1e6),
    depthAt: Object.fromEntries(
      LANDLAB_DEPTHS.map(([row, column]) => [`${row},${column}`, values[row * columns + column]]),
    ),
  };
}

const { depthAt } = run();
const speeds = Array.from({ length: Number(runs) }, () => run().simulatedSecondsPerSecond);
console.log(
  JSON.stringify({ simulatedSecondsPerSecond: median(speeds), depthAt } satisfies Timing),
);
