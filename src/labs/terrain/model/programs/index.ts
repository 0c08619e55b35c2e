// Users' programs as flows. This folder is loaded with the compiler, not with the lab.
import type { Lab } from '../../../../core/lab.ts';
import type { Settings } from '../../../../core/params/paths.ts';
import { createStream, type Stream } from '../../../../core/maths/random.ts';
import { rounded } from '../../../../core/text/numbers.ts';
import { streams } from '../../../../core/state/stateParts.ts';
import type { Instance, Start } from '../../../../programs/program.ts';
import type { NamedProgram, ProgramSupport } from '../../../../programs/support.ts';
import type { TerrainAction } from '../actions.ts';
import { Flow } from '../flows/flow.ts';
import { hasSource, sourceFields } from '../flows/settings.ts';
import { type FlowRule, MEDIA } from '../handle.ts';
import { createTerrainLab } from '../index.ts';
import type { Place } from '../land/land.ts';
import { landscapeOf, type TerrainOrigin } from '../land/landscape.ts';
import type { TerrainParams } from '../params.ts';
import { BUILT_IN } from '../rules/index.ts';
import type { TerrainWorld } from '../world.ts';
import { BUILT_IN_PROGRAMS } from './builtIns.ts';
import { host, hosted } from './host.ts';

const BY_MEDIUM = {
  water: { color: '#17a2b8', metrics: ['wetCells', 'floodedCells', 'deepest', 'waterHeld'] },
  lava: { color: '#ff4d12', metrics: ['lavaCells', 'lavaHeld', 'lavaReach'] },
  flame: { color: '#ff6a14', metrics: ['burningCells'] },
};

function ruleFrom({ name, label, program }: NamedProgram): FlowRule {
  const medium = MEDIA.find((each) => each === program.choices.medium) ?? 'water';
  const uses = (...names: string[]): boolean => names.some((each) => program.reads.has(each));
  const drains = medium !== 'flame';
  const metrics = [
    ...BY_MEDIUM[medium].metrics,
    ...(drains && uses('flow.runDownhill', 'cell.drain') ? [`${medium}Drained`] : []),
    ...(uses('cell.solidify') ? ['lavaCooled', 'rockThickest'] : []),
    ...(uses('cell.scorch') ? ['burntCells'] : []),
  ];
  return {
    kind: name,
    label,
    help: program.description ?? 'A program of your own.',
    medium,
    color: BY_MEDIUM[medium].color,
    fields: sourceFields,
    metrics,
    beforeStep: (flow) => flow instanceof Flow && flow.program?.step(),
    drains,
    needsCellSize: uses('land.cellWidth', 'land.cellHeight'),
    // Its amounts and its fields, and the heights that it may set.
    layers: 2 + program.owners[0].fields.length,
    ...(!drains && { amountText: (amount) => `${rounded(amount)}` }),
    // Only the program knows what its source is for.
    trouble: () => undefined,
  };
}

function labWith(
  programs: readonly NamedProgram[],
): Lab<TerrainParams, TerrainWorld, TerrainAction> {
  const lab = createTerrainLab([...BUILT_IN, ...programs.map(ruleFrom)]);
  const programOf = ({ rule }: Flow): NamedProgram | undefined =>
    programs.find(({ name }) => name === rule.kind);

  function attach(
    { tick, params }: TerrainWorld,
    flow: Flow,
    stream: Stream,
    begin: (start: Start) => Instance,
  ): Instance {
    const world = hosted(flow);
    // A program may set any cell's amount.
    flow.layer.widenToAll();
    const instance = begin({
      world,
      stream,
      tick,
      parameters: programOf(flow)?.parametersIn(params),
    });
    function step(): void {
      world.passes = 0;
      instance.step();
      flow.recount();
    }
    flow.program = { instance, stream, step };
    return instance;
  }

  /** Each flow has its own random stream, by its id, so that other flows leave its course alone. */
  function startNewFlows(world: TerrainWorld): TerrainWorld {
    for (const flow of world.flows) {
      const program = programOf(flow)?.program;
      if (!program || flow.program) continue;
      const stream = createStream(world.seed, flow.settings.id ?? 0);
      attach(world, flow, stream, (start) => program.instantiate(start)).setup();
      flow.recount();
    }
    return world;
  }

  return {
    ...lab,
    create: (origin) => startNewFlows(lab.create(origin)),
    setParams(world, params) {
      lab.setParams(world, params);
      startNewFlows(world);
    },
    step(world, count = 1) {
      const stopped = ({ program }: Flow): boolean => program?.instance.stopped !== undefined;
      for (let taken = 0; taken < count && !world.flows.some(stopped); taken++) lab.step(world);
    },
    state: {
      ...lab.state,
      snapshot(world) {
        const own = world.flows.flatMap(({ program }, index) => {
          const parts = program && { stream: program.stream, ...program.instance.snapshot() };
          return Object.entries(parts ?? {}).map(
            ([name, part]) => [`flows.${index}.${name}`, part] as const,
          );
        });
        return { ...lab.state.snapshot(world), ...Object.fromEntries(own) };
      },
      restore(origin, tick, state) {
        const world = lab.state.restore(origin, tick, state);
        for (const [index, flow] of world.flows.entries()) {
          const program = programOf(flow)?.program;
          if (!program) continue;
          // A flow's place in the list can change, so its instance knows its parts without that.
          const prefix = `flows.${index}.`;
          const own = Object.entries(state).flatMap(([name, part]) =>
            name.startsWith(prefix) ? [[name.slice(prefix.length), part] as const] : [],
          );
          const stream = streams().read(state, `${prefix}stream`);
          attach(world, flow, stream, (start) => program.restore(start, Object.fromEntries(own)));
        }
        return world;
      },
    },
  };
}

/** The middle of the land, or the next cell after it that is not a hole. */
function middleOf(origin: TerrainOrigin): Place {
  const land = landscapeOf(origin);
  const { rows, columns } = land;
  let cell = Math.floor(rows / 2) * columns + Math.floor(columns / 2);
  // Generated land has no holes, and is not made just to be checked.
  const mayHaveHoles = !('generator' in origin.params.elevation);
  if (mayHaveHoles) while (Number.isNaN(land.heights[cell])) cell = (cell + 1) % (rows * columns);
  return { row: Math.floor(cell / columns), column: cell % columns };
}

function use(kind: string, origin: TerrainOrigin, replaced?: string): Settings {
  if (replaced === undefined) return { 'flows.-': { kind, ...middleOf(origin) } };
  return Object.fromEntries(
    origin.params.flows.flatMap((flow, index) => {
      if (flow.kind !== replaced) return [];
      const { row, column } = hasSource(flow) ? flow : middleOf(origin);
      const { color, name, id } = flow;
      return [[`flows.${index}`, { kind, row, column, color, id, ...(name && { name }) }]];
    }),
  );
}

export const terrainPrograms: ProgramSupport<TerrainWorld> = {
  host,
  noun: 'flow',
  builtIns: BUILT_IN_PROGRAMS,
  labWith,
  running: ({ flows }) =>
    flows.flatMap(({ rule, program }) =>
      program ? [{ name: rule.kind, instance: program.instance }] : [],
    ),
  rulesIn: ({ flows }) => flows.map(({ kind }) => kind),
  use,
};
