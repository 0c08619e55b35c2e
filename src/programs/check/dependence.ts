// What follows from the effects of all sections together: which constants follow the parameters,
// which parameters restart the run, and what a rule reads and shares.
import { Mistake } from '../errors.ts';
import type { Parameter } from '../program.ts';
import type { StatementPlan } from '../runtime/blueprint.ts';
import { named } from '../spelling.ts';
import { isData, type Shape, shapeOf, type Slot, slotsOf, slotsWithin, typeOf } from '../types.ts';
import type { Entries } from './entries.ts';
import type { Section } from './sections.ts';
import type { TopLevel, TopStatement } from './topLevel.ts';

export interface Dependence {
  readonly parameters: readonly Parameter[];
  readonly statements: readonly StatementPlan[];
  readonly reads: ReadonlySet<string>;
  readonly changesShared: boolean;
  readonly canStop: boolean;
}

/** The shapes, among those within these slots, that the sections change or that hold one which they do. */
function changedShapes(
  sections: readonly Section[],
  roots: readonly Slot[],
): Set<Shape | undefined> {
  const shapes = new Set<Shape>();
  slotsWithin(roots, shapes);
  const holders = new Map<Shape | undefined, Shape[]>([...shapes].map((shape) => [shape, []]));
  for (const shape of shapes) {
    for (const { type } of isData(shape) ? slotsOf(shape) : [])
      holders.get(shapeOf(type))?.push(shape);
  }
  const directly = sections.flatMap(({ region }) =>
    [...region.uses.changedData].map((shape) => shapeOf(typeOf(shape))),
  );
  const changed = new Set(directly.filter((shape) => holders.has(shape)));
  for (const shape of changed) for (const holder of holders.get(shape) ?? []) changed.add(holder);
  return changed;
}

/** The starting values of the fields that a statement reads must not depend on it, or on a later one. */
function checkStartsAreReady(
  { starts, statements }: TopLevel,
  { at, node, region }: TopStatement,
): void {
  for (const [owner, start] of starts) {
    if (!region.uses.fieldOwners.has(owner.index)) continue;
    const late = statements
      .flatMap((other) => (other.at >= at ? other.declares : []))
      .find(({ slot }) => start.region.uses.variables.has(slot));
    if (!late) continue;
    throw new Mistake(
      node,
      `This reads fields whose starting values need ${named(late.name)}, which has no value yet. Move it below the fields.`,
    );
  }
}

export function dependenceOf(
  top: TopLevel,
  { entries, metrics, looks, actions }: Entries,
): Dependence {
  const running = [...entries.values(), ...actions.values()];
  const acting = [...top.statements, ...top.starts.values(), ...running];
  const shared = top.variables.map(({ slot }) => slot);
  const changed = changedShapes(acting, shared);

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
      !slots.some(({ type }) => changed.has(shapeOf(type)));
    if (sort === 'grid' && !pure)
      throw new Mistake(
        node,
        'The size of the grid must follow from parameters and constants alone.',
      );
    checkStartsAreReady(top, statement);
    const parameters = [...parametersOf([statement])];
    for (const slot of slots) {
      if (pure) sources.set(slot, parameters);
      else state.add(slot);
    }
    return {
      sort: sort === 'grid' ? sort : !pure ? 'state' : holdsData ? 'derivedData' : 'derived',
      parameters,
      fieldOwners: [...region.uses.fieldOwners],
    };
  });

  const steps = running.filter(({ region }) => region.role === 'step');
  const live = parametersOf([...steps, ...metrics.values(), ...looks]);
  const atSetUp = parametersOf(
    acting.filter((_, index) => !statements[index]?.sort.startsWith('derived')),
  );
  const sizing = parametersOf(top.statements.filter(({ sort }) => sort === 'grid'));
  return {
    parameters: top.parameters.map(({ binding, control, help }, index) => ({
      ...control,
      name: binding.name,
      help,
      restart: sizing.has(index) || (atSetUp.has(index) && !live.has(index)),
    })),
    statements,
    reads: new Set(acting.flatMap(({ region }) => [...region.uses.hostNames])),
    canStop: acting.some(({ region }) => region.uses.stops),
    changesShared:
      running.some(({ region }) => region.uses.assignsTop) ||
      changedShapes(running, shared).size > 0,
  };
}
