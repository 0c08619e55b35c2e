// Users' programs as the termites' rule. This folder is loaded with the compiler, not with the lab.
import type { Lab } from '../../../../core/lab.ts';
import type { NamedProgram, ProgramSupport } from '../../../../programs/support.ts';
import type { TermiteAction } from '../actions.ts';
import type { TermiteRule } from '../handle.ts';
import { createTermitesLab } from '../index.ts';
import type { TermiteParams } from '../params.ts';
import { BUILT_IN } from '../rules/index.ts';
import type { TermiteWorld } from '../world.ts';
import { BUILT_IN_PROGRAMS } from './builtIns.ts';
import { host } from './host.ts';
import { Running } from './running.ts';

function ruleFrom({ name, label, program }: NamedProgram): TermiteRule {
  return {
    name,
    label,
    help: program.description ?? 'A program of your own.',
    chipsStack: !program.reads.has('termite.dropBeside'),
    step() {
      throw new Error(`the program ${name} was never started`);
    },
  };
}

function labWith(
  programs: readonly NamedProgram[],
): Lab<TermiteParams, TermiteWorld, TermiteAction> {
  const lab = createTermitesLab([...BUILT_IN, ...programs.map(ruleFrom)]);
  const chosenIn = ({ rule }: TermiteParams): NamedProgram | undefined =>
    programs.find(({ name }) => name === rule);

  return {
    ...lab,
    create(origin) {
      const [world, chosen] = [lab.create(origin), chosenIn(origin.params)];
      if (chosen) world.program = new Running(world, chosen, origin.seed);
      return world;
    },
    setParams(world, params) {
      lab.setParams(world, params);
      world.program?.followPopulation();
    },
    actions: {
      ...lab.actions,
      apply(world, action) {
        lab.actions.apply(world, action);
        world.program?.followPopulation();
      },
    },
    notice: (world) => world.program?.colorFault ?? lab.notice?.(world),
    state: {
      snapshot: (world) => ({ ...lab.state.snapshot(world), ...world.program?.snapshot() }),
      restore(origin, tick, state) {
        const [world, chosen] = [lab.state.restore(origin, tick, state), chosenIn(origin.params)];
        if (chosen) world.program = new Running(world, chosen, state);
        return world;
      },
      bytes(origin) {
        const { termites, width, height } = origin.params;
        const [termite, cell] = chosenIn(origin.params)?.program.owners ?? [];
        const values =
          termites * (termite?.fields.length ?? 0) + width * height * (cell?.fields.length ?? 0);
        return lab.state.bytes(origin) + values * Float64Array.BYTES_PER_ELEMENT;
      },
    },
  };
}

export const termitesPrograms: ProgramSupport<TermiteWorld> = {
  host,
  noun: 'rule',
  builtIns: BUILT_IN_PROGRAMS,
  labWith,
  running: ({ program }) => (program ? [program] : []),
  rulesIn: ({ rule }) => [rule],
  use: (name, { params }, replaced = params.rule) =>
    replaced === params.rule ? { rule: name } : {},
};
