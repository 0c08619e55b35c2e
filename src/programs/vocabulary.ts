// The names that a program can use, for an editor's completion and help, and as a `.d.ts` file.
import { type Members, UNREACHED } from './check/context.ts';
import type { Host, HostMembers } from './host.ts';
import { agentMembers, kindMembers, kindTraits } from './library/agents.ts';
import { EVERYWHERE } from './library/everywhere.ts';
import { cellMembers, cellOwner, gridMembers } from './library/grid.ts';
import { signatureOf, typeName } from './library/hostSignatures.ts';
import { MATH_MEMBERS } from './library/math.ts';
import { MODEL_GLOBALS } from './library/world.ts';
import { SHAPES } from './program.ts';

export interface Word {
  readonly name: string;
  /** What comes before its dot, such as `robot`, `room` or `Math`. A global has none. */
  readonly of?: string;
  /** What follows the name in TypeScript: `(x: number): boolean`, or `: number`. */
  readonly signature: string;
  readonly help: string;
  readonly settable: boolean;
}

function wordsOf(members: Members, of?: string): Word[] {
  return [...members].map(([name, { signature = '', help = '', write }]) => ({
    name,
    of,
    signature,
    help,
    settable: write !== undefined,
  }));
}

function hostWords(members: HostMembers<unknown>, of?: string): Word[] {
  return Object.entries(members).flatMap(([name, member]) => [
    {
      name,
      of,
      signature: signatureOf(member),
      help: member.help,
      settable: member.kind === 'property' && member.set !== undefined,
    },
    ...(member.kind === 'group' ? hostWords(member.members, name) : []),
  ]);
}

function mathWords(): Word[] {
  return [...MATH_MEMBERS].map(([name, { call, arity: [fewest, most] = [0, 0] }]) => {
    const takes =
      most === Infinity
        ? '...values: number[]'
        : ['a: number', 'b: number'].slice(0, fewest).join(', ');
    return {
      name,
      of: 'Math',
      signature: call ? `(${takes}): number` : ': number',
      help: 'As in JavaScript, and the same on every machine.',
      settable: false,
    };
  });
}

function modelWords(): Word[] {
  const kind = kindTraits('', 1);
  return [
    ...wordsOf(MODEL_GLOBALS),
    ...wordsOf(gridMembers(cellOwner(''), UNREACHED), 'grid'),
    ...wordsOf(cellMembers(), 'cell'),
    ...wordsOf(kindMembers(kind), 'kind'),
    ...wordsOf(agentMembers(kind), 'agent'),
  ];
}

/** What may follow `export const` in a model. */
export const MODEL_EXPORTS: readonly Word[] = Object.entries({
  title: [': string', "The model's name."],
  description: [': string', 'A sentence on what to watch.'],
  colors: [
    ' = { kind: (one) => color }',
    'The colour of each cell and agent, by the name of its grid or kind.',
  ],
  sizes: [' = { kind: (one) => number }', 'The width of each agent, in cells.'],
  shapes: [' = { kind: (one) => string }', `The shape of each agent: ${SHAPES.join(', ')}.`],
  links: [' = { kind: (one) => agents }', 'The agent, or the list of agents, to draw a line to.'],
  metrics: [' = { name: () => number }', 'What the chart shows and experiments measure.'],
  charted: [': string[]', 'The metrics that the chart shows at first.'],
  actions: [
    ' = { name: () => { … } }',
    'Buttons. Each may do whatever `step` may, and its presses are recorded.',
  ],
  stepsPerSecond: [': number', 'The speed that the page starts at.'],
}).map(([name, [signature, help]]) => ({ name, signature, help, settable: false }));

/** For the rules of one lab, or without a host, for models. */
export function vocabulary(host?: Host): Word[] {
  const own = host
    ? [
        ...hostWords(host.globals),
        ...Object.entries(host.types).flatMap(([name, { members }]) => hostWords(members, name)),
      ]
    : modelWords();
  return [...own, ...wordsOf(EVERYWHERE), ...mathWords()];
}

const isFunction = ({ signature }: Word): boolean => !signature.startsWith(':');

/** The text of a `.d.ts` file. Use it with `"lib": ["es2023"]`, since the DOM has some of these names. */
export function declarations(host?: Host): string {
  const words = vocabulary(host);
  const globals = words
    .filter(({ of }) => of === undefined)
    .map(
      (word) =>
        `/** ${word.help} */\ndeclare ${isFunction(word) ? 'function' : 'const'} ${word.name}${word.signature};`,
    );
  const types = (host ? Object.keys(host.types) : ['grid', 'cell', 'kind', 'agent']).map((type) => {
    const members = words
      .filter(({ of }) => of === type)
      .map(
        (word) =>
          `  /** ${word.help} */\n  ${isFunction(word) || word.settable ? '' : 'readonly '}${word.name}${word.signature};`,
      );
    const head = !host && type === 'kind' ? 'Kind<A> extends ReadonlyArray<A>' : typeName(type);
    const hasFields = host
      ? type === host.agent || type === host.cell
      : type === 'cell' || type === 'agent';
    const fields = hasFields
      ? ['  /** The fields that the program declares. */\n  [field: string]: any;']
      : [];
    return [`interface ${head} {`, ...members, ...fields, '}'].join('\n');
  });
  return `${[
    `// The names that ${host ? `a rule for the ${host.lab} lab` : 'a model'} can use in Emergence Lab.`,
    '/** A CSS name, a hex code, or what `rgb`, `hsl` or `scale` gives. */\ntype Color = string;',
    'interface Place {\n  readonly x: number;\n  readonly y: number;\n}',
    'declare const console: { log(...values: unknown[]): void };',
    ...types,
    ...globals,
  ].join('\n\n')}\n`;
}
