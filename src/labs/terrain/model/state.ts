// A layer is saved as its runs, which are the unbroken stretches of a row that are not zero: the
// start and the end of each in turn, and then the values of their cells.
import { packedState } from '../../../core/state/declareState.ts';
import type { LabState } from '../../../core/lab.ts';
import {
  array,
  group,
  list,
  type Nested,
  number,
  type Part,
  type ValuesOf,
  refuseState,
} from '../../../core/state/stateParts.ts';
import type { Flood } from './flood/flood.ts';
import { isFlood } from './flood/settings.ts';
import { SAVED_LAYERS } from './flood/water.ts';
import type { Flow } from './flows/flow.ts';
import { ruleOf } from './flows/settings.ts';
import type { FlowRule, Rules } from './handle.ts';
import { FIREBREAK, type Landscape, MAX_FUEL } from './land/land.ts';
import { sizeOf } from './land/landscape.ts';
import { type Layer, MAX_AMOUNT } from './land/layer.ts';
import type { TerrainParams } from './params.ts';
import { emptyWorld, type TerrainWorld } from './world.ts';

/** Without `values` if every cell holds the same. */
type SavedLayer = { runs: Int32Array; values?: Float64Array; drained?: number };

function layerPart(
  cells: number,
  { uniform = false, drains = false, min = 0, max = MAX_AMOUNT },
): Part<SavedLayer> {
  return group({
    runs: array(Int32Array, { start: 0, max: 2 * cells }, { min: 0, max: cells }),
    ...(!uniform && {
      values: array(Float64Array, { start: 0, max: cells }, { min, max }),
    }),
    ...(drains && { drained: number({ min: 0, max: MAX_AMOUNT }) }),
  });
}

/** For a layer that is left out of the state until it is first used. */
function optional(part: Part<SavedLayer>): Part<SavedLayer | undefined> {
  return {
    bytes: 0,
    read: (state, name) => (`${name}.runs` in state ? part.read(state, name) : undefined),
  };
}

/** Its size is counted as if the flow had already covered the land. */
function flowPart(cells: number, rule: FlowRule): Part<SavedLayer> {
  const part = layerPart(cells, { uniform: Boolean(rule.uniformAmount), drains: rule.drains });
  return { ...part, bytes: cells * (rule.layers ?? 1) * Float64Array.BYTES_PER_ELEMENT };
}

/** `from` has the values to save, if they are not the layer's own. */
function pack(
  layer: Layer | undefined,
  uniform = false,
  from = layer?.values,
): Record<string, Nested> {
  const runs: number[] = [];
  let count = 0;
  layer?.forEach((cell, _, column) => {
    if (column > 0 && count > 0 && runs[runs.length - 1] === cell) runs[runs.length - 1]++;
    else runs.push(cell, cell + 1);
    count++;
  });
  if (uniform) return { runs: new Int32Array(runs) };
  const values = new Float64Array(count);
  for (let at = 0, filled = 0; from && at < runs.length; at += 2) {
    for (let cell = runs[at]; cell < runs[at + 1]; cell++) values[filled++] = from[cell];
  }
  return { runs: new Int32Array(runs), values };
}

/** Checks a saved layer, and calls `put` with each of its cells. */
function unpack(
  name: string,
  { runs, values }: SavedLayer,
  grid: Landscape,
  put: (cell: number, value: number | undefined) => void,
): void {
  const refuse = (problem: string): never => refuseState(`${name}.runs`, problem);
  if (runs.length % 2 !== 0) refuse('holds a run with no end');
  // Only a height may be 0.
  if (name !== 'reshaped' && values?.includes(0)) {
    refuseState(`${name}.values`, 'holds a zero inside a run');
  }
  const count = runs.reduce((sum, cell, at) => sum + (at % 2 === 0 ? -cell : cell), 0);
  if (values && values.length !== count) {
    refuseState(`${name}.values`, `holds ${values.length} values, not ${count}`);
  }
  for (let at = 0, taken = 0; at < runs.length; at += 2) {
    const [start, end, { columns, heights }] = [runs[at], runs[at + 1], grid];
    const column = start % columns;
    const earliest = at === 0 ? 0 : runs[at - 1] + (column === 0 ? 0 : 1);
    if (start < earliest || end <= start) refuse('holds runs that are out of order');
    if (column + end - start > columns) refuse('holds a run that leaves its row');
    for (let cell = start; cell < end; cell++) {
      if (Number.isNaN(heights[cell])) refuse('covers a missing cell');
      put(cell, values?.[taken++]);
    }
  }
}

function unpackFlow(name: string, saved: SavedLayer, flow: Flow): void {
  const { rule, settings, land, liquid } = flow;
  const uniform = rule.uniformAmount?.(settings);
  unpack(name, saved, land.grid, (cell, amount = uniform) => {
    if (!amount) refuseState(name, 'covers cells with an amount of 0');
    if (flow.flood && !flow.holdsFlood)
      refuseState(name, 'holds water that belongs to the first flood');
    flow.setAmount(cell, amount);
    const flaw = rule.flaw?.(flow.cellAt(cell));
    if (flaw) refuseState(name, flaw);
  });
  if (liquid) liquid.drained = saved.drained ?? 0;
}

type FloodParts = Record<(typeof SAVED_LAYERS)[number], Part<SavedLayer>> &
  Record<'time' | 'added' | 'out' | 'soaked' | 'outflow' | 'subStep', Part<number>> & {
    ages: Part<Float64Array>;
  };
type SavedFlood = ValuesOf<FloodParts>;

function floodPart(cells: number, floods: number): Part<SavedFlood | undefined> {
  if (floods === 0) return { bytes: 0, read: () => undefined };
  const [flux, record] = [layerPart(cells, { min: -MAX_AMOUNT }), layerPart(cells, {})];
  const total = number({ min: 0, max: MAX_AMOUNT });
  const part = group<FloodParts>({
    east: flux,
    south: flux,
    peakDepth: record,
    peakSpeed: record,
    arrival: record,
    time: total,
    added: total,
    out: total,
    soaked: total,
    outflow: total,
    subStep: total,
    ages: array(Float64Array, floods, { min: 0 }),
  });
  return { ...part, bytes: cells * SAVED_LAYERS.length * Float64Array.BYTES_PER_ELEMENT };
}

function packFlood(flood: Flood): Nested {
  return {
    ...Object.fromEntries(SAVED_LAYERS.map((name) => [name, pack(flood[name])])),
    ...flood.totals,
    time: flood.time,
    ages: Float64Array.from(flood.feeds, ({ age }) => age),
  };
}

function unpackFlood(saved: SavedFlood, flood: Flood, grid: Landscape): void {
  const { rows, columns } = grid;
  for (const name of SAVED_LAYERS) {
    unpack(`flood.${name}`, saved[name], grid, (cell, value = 0) => {
      const leaves =
        name === 'east'
          ? (cell + 1) % columns === 0
          : name === 'south' && cell >= (rows - 1) * columns;
      if (leaves) refuseState(`flood.${name}`, 'holds a flux between cells that do not exist');
      flood[name].set(cell, value);
    });
  }
  const { time, added, out, soaked, outflow, subStep, ages } = saved;
  flood.time = time;
  Object.assign(flood.totals, { added, out, soaked, outflow, subStep });
  for (const [at, feed] of flood.feeds.entries()) feed.age = ages[at];
}

export function stateFor(rules: Rules): LabState<TerrainParams, TerrainWorld> {
  return packedState({
    declare(origin) {
      const { rows, columns } = sizeOf(origin);
      const cells = rows * columns;
      return {
        sculpted: layerPart(cells, { min: -MAX_AMOUNT }),
        rock: layerPart(cells, {}),
        scar: layerPart(cells, { uniform: true }),
        fuel: optional(layerPart(cells, { min: FIREBREAK, max: MAX_FUEL })),
        reshaped: optional(layerPart(cells, { min: -MAX_AMOUNT })),
        flows: list(origin.params.flows.map((flow) => flowPart(cells, ruleOf(rules, flow)))),
        flood: floodPart(cells, origin.params.flows.filter(isFlood).length),
      };
    },
    pack: ({ land, flows, flood }: TerrainWorld) => ({
      sculpted: pack(land.sculpted),
      rock: pack(land.rock),
      scar: pack(land.scar, true),
      fuel: land.fuel ? pack(land.fuel) : {},
      reshaped: land.reshaped ? pack(land.reshaped, false, land.heights) : {},
      flows: flows.map(({ rule, layer, liquid }) => ({
        ...pack(layer, Boolean(rule.uniformAmount)),
        ...(liquid && { drained: liquid.drained }),
      })),
      flood: flood ? packFlood(flood) : {},
    }),
    unpack({ sculpted, rock, scar, fuel, reshaped, flows, flood }, origin, tick) {
      const world = emptyWorld(rules, origin, tick);
      const { land } = world;
      unpack('sculpted', sculpted, land.grid, (cell, metres = 0) => land.sculpt(cell, metres));
      unpack('rock', rock, land.grid, (cell, metres = 0) => land.addRock(cell, metres));
      unpack('scar', scar, land.grid, (cell) => land.scorch(cell));
      if (fuel) unpack('fuel', fuel, land.grid, (cell, value = 0) => land.paintFuel(cell, value));
      if (reshaped) {
        unpack('reshaped', reshaped, land.grid, (cell, height = 0) => land.setHeight(cell, height));
      }
      for (const [at, flow] of world.flows.entries()) unpackFlow(`flows.${at}`, flows[at], flow);
      if (flood && world.flood) unpackFlood(flood, world.flood, land.grid);
      return world;
    },
  });
}
