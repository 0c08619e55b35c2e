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

const listOf = (sections: Iterable<Section>): Code =>
  js`[${commas([...sections].map(({ code }) => code))}]`;

const assignAll = (targets: readonly { code: Code }[]): Code =>
  js`(values) => { ${lines(targets.map(({ code }, index) => js`${code} = values[${index}];`))} }`;

export function moduleOf(
  { host, owners }: World,
  top: TopLevel,
  { entries, metrics, looks }: Entries,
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
  return js`(machine) => {
const { meter, world, stream, found, grid } = machine;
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
};
}`;
}

/** The one place where generated text becomes code that runs. */
export function load(module: Code): Factory {
  const { text, links } = render(module);
  const names = links.map((_, index) => `const $${index} = links[${index}];`).join('\n');
  // oxlint-disable-next-line typescript/no-implied-eval
  const link = new Function('links', `'use strict';\n${names}\nreturn ${text};`) as (
    links: unknown[],
  ) => Factory;
  return link(links);
}
