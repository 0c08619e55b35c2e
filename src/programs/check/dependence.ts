// What follows from the effects of all sections together: which constants follow the parameters,
// which parameters restart the run, and what a rule reads and shares.
import { Mistake } from '../errors.ts';
import type { Parameter } from '../program.ts';
import type { StatementPlan } from '../runtime/blueprint.ts';
import { isData, type Shape, shapeOf, type Slot, slotsWithin, typeOf } from '../types.ts';
import type { Entries } from './entries.ts';
import type { Section } from './sections.ts';
import type { TopLevel } from './topLevel.ts';

export interface Dependence {
  readonly parameters: readonly Parameter[];
  readonly statements: readonly StatementPlan[];
  readonly reads: ReadonlySet<string>;
  readonly changesShared: boolean;
}

function changes({ region }: Section, roots: readonly Slot[]): boolean {
  if (region.uses.changedData.size === 0) return false;
  const shapes = new Set<Shape | undefined>(
    [...slotsWithin(roots)].map(({ type }) => shapeOf(type)),
  );
  return [...region.uses.changedData].some((shape) => shapes.has(shapeOf(typeOf(shape))));
}

export function dependenceOf(top: TopLevel, { entries, metrics, looks }: Entries): Dependence {
  const running = [...entries.values()];
  const acting = [...top.statements, ...top.starts.values(), ...running];
  const changing = acting.filter(({ region }) => region.uses.changedData.size > 0);

  // A variable is either computed purely from these parameters, or it is state.
  const sources = new Map(top.parameters.map(({ binding }, index) => [binding.slot, [index]]));
  const state = new Set<Slot>();
  const parametersOf = (sections: readonly Section[]): Set<number> =>
    new Set(
      sections.flatMap(({ region }) =>
        [...region.uses.variables].flatMap((slot) => sources.get(slot) ?? []),
      ),
    );

  const statements = top.statements.map((statement): StatementPlan => {
    const { sort, region, declares, node } = statement;
    const slots = declares.map(({ slot }) => slot);
    const holdsData = slots.some(({ type }) => isData(type.shape));
    const pure =
      sort !== 'other' &&
      region.uses.pure &&
      ![...region.uses.variables].some((slot) => state.has(slot)) &&
      !(holdsData && changing.some((other) => other !== statement && changes(other, slots)));
    if (sort === 'grid' && !pure)
      throw new Mistake(
        node,
        'The size of the grid must follow from parameters and constants alone.',
      );
    const parameters = [...parametersOf([statement])];
    for (const slot of slots) {
      if (pure) sources.set(slot, parameters);
      else state.add(slot);
    }
    return {
      sort: sort === 'grid' ? sort : !pure ? 'state' : holdsData ? 'derivedData' : 'derived',
      parameters,
    };
  });

  const steps = running.filter(({ region }) => region.role === 'step');
  const live = parametersOf([...steps, ...metrics.values(), ...looks]);
  const atSetUp = parametersOf(
    acting.filter((_, index) => !statements[index]?.sort.startsWith('derived')),
  );
  const sizing = parametersOf(top.statements.filter(({ sort }) => sort === 'grid'));
  const shared = top.variables.map(({ slot }) => slot);
  return {
    parameters: top.parameters.map(({ binding, control, help }, index) => ({
      ...control,
      name: binding.name,
      help,
      restart: sizing.has(index) || (atSetUp.has(index) && !live.has(index)),
    })),
    statements,
    reads: new Set(acting.flatMap(({ region }) => [...region.uses.hostNames])),
    changesShared: running.some((entry) => entry.region.uses.assignsTop || changes(entry, shared)),
  };
}
