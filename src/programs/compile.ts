// From source to `Program`: parse, outline, check, emit, load.
import { quoted } from '../core/errors.ts';
import { Checker, TOO_INTRICATE } from './check/checker.ts';
import { dependenceOf } from './check/dependence.ts';
import { walkExports } from './check/entries.ts';
import { walkTopLevel } from './check/topLevel.ts';
import { load, moduleOf } from './emit/module.ts';
import { isStackOverflow, Mistake, ProgramError } from './errors.ts';
import type { Host } from './host.ts';
import { isCoded } from './library/owners.ts';
import { installWorld } from './library/world.ts';
import { type Outline, outlineOf } from './parse/outline.ts';
import { parseSource } from './parse/parse.ts';
import { chartedOf, stepsPerSecondOf } from './parse/presentation.ts';
import { checkSubset } from './parse/subset.ts';
import type { Program, ValueSort } from './program.ts';
import type { Blueprint } from './runtime/blueprint.ts';
import { gridSize } from './runtime/gridSize.ts';
import { RunningProgram } from './runtime/instance.ts';
import { named, suggestion } from './spelling.ts';
import { BOOLEAN, NUMBER, slotsWithin, TEXT, type Type } from './types.ts';

function hostFor(outline: Outline, hosts: readonly Host[]): Host | undefined {
  const { texts, exports } = outline;
  const [lab, id] = [texts.get('lab'), exports.get('lab')];
  const host = hosts.find(
    (each) => each.lab === lab && each.steers === choicesOf(outline, each).steers,
  );
  if (host || lab === undefined || !id) return host;
  const labs = [...new Set(hosts.map((candidate) => candidate.lab))];
  const advice =
    suggestion(lab, labs) ||
    ` Choose from ${labs.map(quoted).join(', ')}, or leave this line out to write a model.`;
  throw new Mistake(id, `There is no lab called ${quoted(lab)} here.${advice}`);
}

function choicesOf({ items, exports }: Outline, host: Host | undefined): Record<string, string> {
  const chosen = Object.entries(host?.choices ?? {}).map(([name, options]): [string, string] => {
    const id = exports.get(name);
    if (!id) return [name, options[0]];
    const option = options.find((text) =>
      items.some((item) => item.sort === 'constant' && item.id === id && item.value === text),
    );
    if (option === undefined)
      throw new Mistake(id, `${named(name)} must be one of ${options.map(quoted).join(', ')}.`);
    return [name, option];
  });
  return Object.fromEntries(chosen);
}

const SORTS: readonly (readonly [ValueSort, number])[] = [
  ['number', NUMBER],
  ['boolean', BOOLEAN],
  ['string', TEXT],
];

function sortsIn({ plain }: Type): ValueSort[] {
  return SORTS.flatMap(([sort, bit]) => (plain & bit ? sort : []));
}

function build(source: string, hosts: readonly Host[]): Program {
  const parsed = parseSource(source);
  const c = new Checker(checkSubset(parsed.tree));
  const outline = outlineOf(source, parsed);
  const world = installWorld(c, outline, hostFor(outline, hosts));
  const [top, entries] = c.settle(
    () => [walkTopLevel(c, outline, world), walkExports(c, outline, world)] as const,
  );
  const { parameters, statements, reads, changesShared, canStop } = dependenceOf(top, entries);
  const factory = load(moduleOf(world, top, entries));

  const fields = world.owners.flatMap((owner) => [...owner.fields.values()]);
  const stored = new Set(
    [...slotsWithin([...top.variables, ...fields].map(({ slot }) => slot))].map(
      ({ type }) => type.shape,
    ),
  );
  const blueprint: Blueprint = {
    source,
    host: world.host,
    parameters,
    statements,
    variables: top.variables.map(({ slot }) => slot.type),
    owners: world.owners.map((owner) => ({
      name: owner.name,
      shape: owner.shape,
      fields: [...owner.fields].map(([name, field]) => ({
        name,
        type: field.slot.type,
        isCoded: isCoded(field),
      })),
      referredTo: stored.has(owner.shape),
      askedByCell: owner.traits.kind?.askedByCell === true,
      needsPlaces: owner.traits.kind?.needsPlaces === true,
      faces: owner.traits.kind?.faces === true,
    })),
    metrics: [...entries.metrics.keys()],
    looks: entries.looks.map(({ look, owner, to }) => ({
      look,
      owner: owner.index,
      to: to?.index,
    })),
    keys: new Map([...c.keys].map(([name, key]) => [name, `f${key}`])),
    texts: [...c.textNumbers.keys()],
  };
  return {
    source,
    lab: world.host?.lab,
    title: outline.texts.get('title'),
    description: outline.texts.get('description'),
    parameters,
    metrics: blueprint.metrics,
    owners: world.owners.map((owner) => ({
      name: owner.name,
      fields: [...owner.fields.keys()],
      holds: new Map([...owner.fields].map(([name, { slot }]) => [name, sortsIn(slot.type)])),
      looks: entries.looks.filter((look) => look.owner === owner).map(({ look }) => look),
    })),
    choices: choicesOf(outline, world.host),
    reads,
    changesShared,
    canStop,
    actions: [...entries.actions].map(([name, { help }]) => ({ name, help })),
    charted: chartedOf(outline, blueprint.metrics),
    stepsPerSecond: stepsPerSecondOf(outline),
    gridSize: (values) => gridSize(blueprint, factory, values),
    instantiate: (start) => new RunningProgram(blueprint, factory, start),
    restore: (start, state) => new RunningProgram(blueprint, factory, start, state),
  };
}

/** `hosts` are the labs that a rule may name. Throws a `ProgramError` for the first mistake. */
export function compile(source: string, hosts: readonly Host[] = []): Program {
  try {
    return build(source, hosts);
  } catch (error) {
    if (error instanceof Mistake)
      throw new ProgramError(error.message, source, error.span, { cause: error });
    // Types can be nested far more deeply than the syntax that builds them.
    if (isStackOverflow(error)) throw new ProgramError(TOO_INTRICATE, source, { start: 0, end: 0 });
    throw error;
  }
}
