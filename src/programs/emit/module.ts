// Joins a program's sections into one function that makes an instance's functions.
import type { Entries } from '../check/entries.ts';
import type { Section } from '../check/sections.ts';
import type { TopLevel } from '../check/topLevel.ts';
import { starterOf } from '../library/owners.ts';
import type { World } from '../library/world.ts';
import type { Compiled } from '../runtime/blueprint.ts';
import { found } from '../runtime/found.ts';
import type { Machine } from '../runtime/machine.ts';
import { type Code, commas, js, lines, linked, render } from './code.ts';

export type Factory = (machine: Machine) => Compiled;

type Generated = (...links: unknown[]) => Factory;

const listOf = (sections: Iterable<Section>): Code =>
  js`[${commas([...sections].map(({ code }) => code))}]`;

const assignAll = (targets: readonly { code: Code }[]): Code =>
  js`(values) => { ${lines(targets.map(({ code }, index) => js`${code} = values[${index}];`))} }`;

export function moduleOf(
  { host, owners }: World,
  top: TopLevel,
  { entries, metrics, looks, actions }: Entries,
): Code {
  const parameters = top.parameters.map(({ binding }) => binding);
  const declared = [...parameters, ...top.statements.flatMap(({ declares }) => declares)];
  const stored = owners.flatMap(({ index: owner, fields }) => [
    ...(host || owner === 0 ? [] : [js`this.kind${owner} = machine.kinds[${owner - 1}];`]),
    ...[...fields.values()].map(
      (_, index) => js`this.column${owner}_${index} = machine.tables[${owner}].columns[${index}];`,
    ),
  ]);
  const starters = owners.map(
    (owner) => js`const ${starterOf(owner)} = ${top.starts.get(owner)?.code ?? js`() => {}`};`,
  );
  // V8 remembers the class of what each field of an object holds, but not of what a variable does.
  return js`function Store(machine) { this.lexicon = machine.lexicon; ${lines(stored)} }
const build = (machine, theMeter, theWorld, theStream, theFound, theGrid, theStore) => {
${lines(declared.map(({ code }) => js`var ${code};`))}
${lines(starters)}
${top.functions}
return {
tune: ${assignAll(parameters)},
getVariables: () => [${commas(top.variables.map(({ code }) => code))}],
setVariables: ${assignAll(top.variables)},
statements: ${listOf(top.statements)},
starts: [${commas(owners.map(starterOf))}],
entries: { ${commas([...entries].map(([name, { code }]) => js`[${linked(name)}]: ${code}`))} },
metrics: ${listOf(metrics.values())},
looks: ${listOf(looks)},
actions: ${listOf(actions.values())},
};
};
return (machine) => build(machine, machine.meter, machine.world, machine.stream, ${linked(found)}, machine.grid, new Store(machine));`;
}

/** The one place where generated text becomes code that runs. */
export function load(module: Code): Factory {
  const { text, links } = render(module);
  // Engines check less at each use of an argument than of a `const`, but allow only so many arguments.
  const numbers = [...links.keys()];
  const functions = numbers.filter((index) => typeof links[index] === 'function');
  const others = numbers.filter((index) => typeof links[index] !== 'function');
  const body = `'use strict';\n${others.map((index) => `const $${index} = links[${index}];`).join('\n')}\n${text}`;
  // oxlint-disable-next-line typescript/no-implied-eval
  const link = new Function('links', ...functions.map((index) => `$${index}`), body) as Generated;
  return link(links, ...functions.map((index) => links[index]));
}
