// Joins a program's sections into one function that makes an instance's functions.
import type { Entries } from '../check/entries.ts';
import type { Section } from '../check/sections.ts';
import type { TopLevel } from '../check/topLevel.ts';
import { starterOf } from '../library/owners.ts';
import type { World } from '../library/world.ts';
import type { Compiled } from '../runtime/blueprint.ts';
import type { Machine } from '../runtime/machine.ts';
import { type Code, commas, js, lines, linked, render } from './code.ts';

export type Factory = (machine: Machine) => Compiled;

type Generated = (...links: unknown[]) => (...parts: unknown[]) => Compiled;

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
  const ownerParts = owners.flatMap((owner) => [
    ...(host || owner.index === 0
      ? []
      : [js`const kind${owner.index} = machine.kinds[${owner.index - 1}];`]),
    ...[...owner.fields.values()].map(
      ({ column }, index) =>
        js`const ${column} = machine.tables[${owner.index}].columns[${index}];`,
    ),
    js`const ${starterOf(owner)} = ${top.starts.get(owner)?.code ?? js`() => {}`};`,
  ]);
  return js`(machine, theMeter, theWorld, theStream, theFound, theGrid) => {
${lines(declared.map(({ code }) => js`var ${code};`))}
${lines(ownerParts)}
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
}`;
}

/** The one place where generated text becomes code that runs. */
export function load(module: Code): Factory {
  const { text, links } = render(module);
  // Engines check less at each use of an argument than of a `const`, but allow only so many arguments.
  const numbers = [...links.keys()];
  const functions = numbers.filter((index) => typeof links[index] === 'function');
  const others = numbers.filter((index) => typeof links[index] !== 'function');
  const body = `'use strict';\n${others.map((index) => `const $${index} = links[${index}];`).join('\n')}\nreturn ${text};`;
  // oxlint-disable-next-line typescript/no-implied-eval
  const link = new Function('links', ...functions.map((index) => `$${index}`), body) as Generated;
  const build = link(links, ...functions.map((index) => links[index]));
  return (machine) =>
    build(machine, machine.meter, machine.world, machine.stream, machine.found, machine.grid);
}
