import * as z from 'zod';
import type { Land } from '../land/land.ts';
import { Fire, fireSettings } from './fire.ts';
import type { Flow } from '../flows/flow.ts';
import { Lava, lavaSettings } from './lava.ts';
import { Rain, rainSettings } from './rain.ts';
import { Water, waterSettings } from './water.ts';
import { Wildfire, wildfireSettings } from './wildfire.ts';

export const flowSettings = z.discriminatedUnion('kind', [
  waterSettings,
  fireSettings,
  rainSettings,
  lavaSettings,
  wildfireSettings,
]);

export type FlowSettings = z.output<typeof flowSettings>;
export type FlowKind = FlowSettings['kind'];
export type AnyFlow = Flow<FlowSettings>;
export type SourceSettings = Extract<FlowSettings, { row: number }>;

interface KindInfo {
  readonly label: string;
  readonly help: string;
  /** How many numbers a cell it needs, counting what it leaves on the land. */
  readonly layers: number;
  /** The names of the metrics that say something of it. */
  readonly metrics: readonly string[];
  /** Whether its course depends on the cells' size in metres, and not only on their shape. */
  readonly needsCellSize?: boolean;
  /** Only ever given settings of its own kind. */
  create(settings: FlowSettings, land: Land, seed: number): AnyFlow;
}

function maker<Settings extends FlowSettings>(
  Kind: new (settings: Settings, land: Land, seed: number) => Flow<Settings>,
): (settings: Settings, land: Land, seed: number) => Flow<Settings> {
  return (settings, land, seed) => new Kind(settings, land, seed);
}

export const FLOW_KINDS: Readonly<Record<FlowKind, KindInfo>> = {
  water: {
    label: 'Water',
    help: 'Wells up at a source and runs to lower neighbours.',
    layers: 1,
    metrics: ['wetCells', 'floodedCells', 'deepest', 'waterHeld'],
    create: maker(Water),
  },
  fire: {
    label: 'Fire',
    help: 'Lights every neighbour that is at least as high, and never goes out.',
    layers: 1,
    metrics: ['burningCells'],
    create: maker(Fire),
  },
  rain: {
    label: 'Rain',
    help: 'Falls everywhere, gathers into streams and lakes, and drains off the edges.',
    layers: 1,
    metrics: ['floodedCells', 'deepest', 'waterHeld', 'waterDrained'],
    create: maker(Rain),
  },
  lava: {
    label: 'Lava',
    help: 'Creeps downhill, cools, and becomes new ground.',
    layers: 3,
    metrics: ['lavaCells', 'lavaHeld', 'lavaCooled', 'lavaDrained'],
    create: maker(Lava),
  },
  wildfire: {
    label: 'Wildfire',
    help: 'Runs uphill and downwind, burns out, and stops at water.',
    layers: 2,
    metrics: ['burningCells', 'burntCells'],
    needsCellSize: true,
    create: maker(Wildfire),
  },
};

/** The kinds that start from a place on the map. */
export const SOURCE_KINDS: readonly FlowKind[] = flowSettings.options
  .filter(({ shape }) => 'row' in shape)
  .map(({ shape }) => shape.kind.value);

export function hasSource(settings: FlowSettings): settings is SourceSettings {
  return 'row' in settings;
}

export function needsCellSize({ kind }: FlowSettings): boolean {
  return FLOW_KINDS[kind].needsCellSize ?? false;
}

/** Each flow's own name, or else its kind, numbered where there are several. */
export function flowNames(flows: readonly FlowSettings[]): string[] {
  return flows.map((flow) => {
    const alike = flows.filter(({ kind }) => kind === flow.kind);
    const number = alike.length > 1 ? ` ${alike.indexOf(flow) + 1}` : '';
    return flow.name || `${FLOW_KINDS[flow.kind].label}${number}`;
  });
}
