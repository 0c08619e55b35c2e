// The names that rules and models both have, beyond JavaScript's own.
import { randomGaussian } from '../../core/maths/gaussian.ts';
import { randomFraction, shuffleBetween } from '../../core/maths/random.ts';
import { type Call, type Context, type Member, membersOf, type Value } from '../check/context.ts';
import { indexedOf, listFrom, sequenceOf } from '../check/sequences.ts';
import { fitsStack, Stacking } from '../check/stacked.ts';
import {
  aBoolean,
  aNumber,
  finiteFrom,
  handleOr,
  NO_VALUE,
  numberFrom,
  plainFrom,
  textFrom,
  truthOf,
} from '../check/values.ts';
import { atom, type Code, commas, js, linked } from '../emit/code.ts';
import { Mistake } from '../errors.ts';
import { Refusal } from '../host.ts';
import { COST } from '../limits.ts';
import { hsl, paletteProblem, rgb, shade, stopsOf } from '../runtime/colors.ts';
import { shuffle } from '../runtime/lists.ts';
import { COLOR, NULL, orElse, typeOf } from '../types.ts';
import { callbackLoop } from './callbacks.ts';
import { lengthOf } from './loops.ts';

function draw(c: Context, { node }: Call, code: Code, cost = COST.random): Code {
  c.region.draws(node);
  c.out.pay(cost, node);
  return c.out.temporary(code);
}

function tooFew(count: number): never {
  throw new Refusal(`\`randomInt(n)\` gives 0 to n − 1, so n must be 1 or more, not ${count}.`);
}

function randomInt(c: Context, call: Call): Value {
  const count = c.out.hold(numberFrom(c, call.args[0]));
  c.out.add(
    js`if (!(${count} >= 1 && ${count} < Infinity)) (meter.at = ${call.node.start}, ${tooFew}(${count}));`,
  );
  return aNumber(draw(c, call, js`Math.floor(${randomFraction}(stream) * Math.floor(${count}))`));
}

function shuffled(c: Context, { args, node }: Call): Value {
  c.region.draws(node);
  const sequence = sequenceOf(c, args[0], node);
  if (!fitsStack(sequence.entry) || !sequence.indexed) {
    const copy = listFrom(c, sequence, node);
    c.out.attempt(js`${shuffle}(meter, stream, ${copy.code})`, node);
    return copy;
  }
  c.out.pay(COST.object, node);
  const list = new Stacking(c, node).read();
  list.pushAll(sequence, 2 * COST.entry + COST.random);
  c.out.add(
    js`if (${list.end} - ${list.start} > 1) ${shuffleBetween}(stream, found.handles, ${list.start}, ${list.end});`,
  );
  return list.value(c.listAt(node, sequence.entry), sequence.entry);
}

function random(c: Context, call: Call): Value {
  if (call.args.length === 1) {
    throw new Mistake(
      call.node,
      'Give `random` both ends, as in `random(0, 360)`. For a whole number below n, write `randomInt(n)`.',
    );
  }
  const [low, high] = call.args.map((end) => c.out.hold(numberFrom(c, end)));
  const fraction = draw(c, call, js`${randomFraction}(stream)`);
  return aNumber(low ? js`(${low} + (${high} - ${low}) * ${fraction})` : fraction);
}

function pick(c: Context, { args: [list], node }: Call): Value {
  c.region.draws(node);
  c.out.pay(COST.random, node);
  const sequence = sequenceOf(c, list, node);
  const isHandle = fitsStack(sequence.entry) && !list.filled;
  const result = c.out.temporary(isHandle ? js`-1` : js`null`);
  indexedOf(
    c,
    sequence,
    node,
  )((length, at) =>
    c.out.block(js`if (${length} > 0)`, () =>
      c.out.add(
        js`${result} = ${at(c.out.temporary(js`(${randomFraction}(stream) * ${length}) | 0`))};`,
      ),
    ),
  );
  if (isHandle) return handleOr(NULL, sequence.entry, result);
  return { type: orElse(sequence.entry, list.filled ? 0 : NULL), code: result };
}

/** Returns the sum and the number of entries. */
function total(c: Context, call: Call): [Code, Code] {
  const [sum, count] = [c.out.temporary(js`0`), c.out.temporary(js`0`)];
  callbackLoop(c, call, call.args[0], call.args[1]).run((turn) =>
    c.out.add(js`${sum} += ${numberFrom(c, turn.apply())}; ${count}++;`),
  );
  return [sum, count];
}

function best(sign: Code, which: string): Member {
  return {
    signature: '<T>(list: Iterable<T>, value: (entry: T, index: number) => number): T | null',
    help: `The first entry with the ${which} value, or null if there is none.`,
    ...OVER_LIST,
    arity: [2, 2],
    call(c, call) {
      const loop = callbackLoop(c, call, call.args[0], call.args[1]);
      const [result, record] = [c.out.temporary(js`null`), c.out.temporary(js`NaN`)];
      loop.run((turn) => {
        const value = c.out.hold(numberFrom(c, turn.apply()));
        const first = js`${record} !== ${record} && ${value} === ${value}`;
        c.out.add(
          js`if (${value} ${sign} ${record} || (${first})) { ${record} = ${value}; ${result} = ${turn.entry.code}; }`,
        );
      });
      return { type: orElse(loop.sequence.entry, NULL), code: result };
    },
  };
}

/** One of the functions that only make sense in a declaration at the top level. */
export function declaring(example: string, signature: string, help: string): Member {
  return {
    signature,
    help,
    arity: [0, Infinity],
    call(_, { name, node }) {
      throw new Mistake(
        node,
        `\`${name}\` goes on a line of its own outside any function, with \`const\`: \`${example}\`.`,
      );
    },
  };
}

const OVER_LIST = { arity: [1, 2], fuses: true, callback: 1 } as const;

export const LOG: Member = {
  signature: '(...values: unknown[]): void',
  help: 'Writes a line in the log.',
  arity: [0, Infinity],
  call(c, { args, node }) {
    c.region.readsWorld();
    const types = linked(args.map(({ type }) => type));
    c.out.attempt(js`machine.write([${commas(args.map(({ code }) => code))}], ${types})`, node);
    return NO_VALUE;
  },
};

export const EVERYWHERE = membersOf({
  random: {
    signature: '(low?: number, high?: number): number',
    help: 'A random number from low up to high, or from 0 up to 1.',
    arity: [0, 2],
    call: random,
  },
  randomInt: {
    signature: '(n: number): number',
    help: 'A random whole number from 0 to n − 1.',
    arity: [1, 1],
    call: randomInt,
  },
  chance: {
    signature: '(p: number): boolean',
    help: 'True with probability p, from 0 to 1.',
    arity: [1, 1],
    call: (c, call) =>
      aBoolean(draw(c, call, js`${randomFraction}(stream) < ${numberFrom(c, call.args[0])}`)),
  },
  normal: {
    signature: '(mean?: number, sd?: number): number',
    help: 'A random number from the bell curve with this mean and standard deviation, or 0 and 1.',
    arity: [0, 2],
    call(c, call) {
      const [mean = atom`0`, deviation = atom`1`] = call.args.map((value) => numberFrom(c, value));
      return aNumber(
        draw(c, call, js`${mean} + ${deviation} * ${randomGaussian}(stream)`, COST.series),
      );
    },
  },
  pick: {
    signature: '<T>(list: Iterable<T>): T',
    help: 'A random entry, or null if the list is empty.',
    arity: [1, 1],
    fuses: true,
    call: pick,
  },
  shuffled: {
    signature: '<T>(list: Iterable<T>): T[]',
    help: 'A copy of the list in random order.',
    arity: [1, 1],
    fuses: true,
    call: shuffled,
  },
  count: {
    signature: '<T>(list: Iterable<T>, test?: (entry: T, index: number) => unknown): number',
    help: 'How many entries pass the test, or how many there are.',
    ...OVER_LIST,
    call(c, call) {
      const [list, test] = call.args;
      if (!test) return lengthOf(c, list, call.node);
      const count = c.out.temporary(js`0`);
      callbackLoop(c, call, list, test).run((turn) =>
        c.out.add(js`${count} = (${count} + +!!${truthOf(c, turn.apply())}) | 0;`),
      );
      return aNumber(count);
    },
  },
  sum: {
    signature:
      '<T>(list: Iterable<T>, value?: (entry: T, index: number) => number | boolean): number',
    help: 'The sum of the entries, or of a value of each.',
    ...OVER_LIST,
    call: (c, call) => aNumber(total(c, call)[0]),
  },
  mean: {
    signature:
      '<T>(list: Iterable<T>, value?: (entry: T, index: number) => number | boolean): number',
    help: 'The mean of the entries, or of a value of each. The mean of nothing is NaN.',
    ...OVER_LIST,
    call(c, call) {
      const [sum, count] = total(c, call);
      return aNumber(js`(${sum} / ${count})`);
    },
  },
  minBy: best(js`<`, 'lowest'),
  maxBy: best(js`>`, 'highest'),
  slider: declaring(
    'const speed = slider(1, 0, 5);',
    '(value: number, min: number, max: number, step?: number): number',
    'A parameter with a slider. The comment above it is its help.',
  ),
  toggle: declaring(
    'const windy = toggle(true);',
    '(value: boolean): boolean',
    'A parameter that is on or off.',
  ),
  choice: declaring(
    "const side = choice('left', 'right');",
    '<T extends string | number>(first: T, ...others: T[]): T',
    'A parameter that is one of these, starting as the first. For a random entry, use pick.',
  ),
  tick: {
    signature: ': number',
    help: 'The steps taken so far.',
    read(c) {
      c.region.readsWorld();
      return aNumber(js`machine.tick`);
    },
  },
  log: LOG,
  stop: {
    signature: '(reason?: string): void',
    help: 'Ends the run when this step is over.',
    arity: [0, 1],
    call(c, { args, node }) {
      c.region.changesWorld(node, 'stop the run');
      c.region.uses.stops = true;
      c.out.attempt(js`machine.stop(${commas(args.map(plainFrom))})`, node);
      return NO_VALUE;
    },
  },
  rgb: {
    signature: '(red: number, green: number, blue: number): Color',
    help: 'The colour with these parts, each from 0 to 255.',
    arity: [3, 3],
    call: (c, { args }) => ({
      type: typeOf(COLOR),
      code: js`${rgb}(${commas(args.map((part) => finiteFrom(c, part, 'A part of a colour')))})`,
    }),
  },
  hsl: {
    signature: '(hue: number, saturation: number, lightness: number): Color',
    help: 'The colour with a hue in degrees, and a saturation and a lightness from 0 to 100.',
    arity: [3, 3],
    call(c, { args, node }) {
      const parts = commas(args.map((part) => finiteFrom(c, part, 'A part of a colour')));
      c.out.pay(4 * COST.series, node);
      return { type: typeOf(COLOR), code: js`${hsl}(${parts})` };
    },
  },
  scale: {
    signature: '(value: number, low: number, high: number, palette?: string): Color',
    help: "The colour for a value between low and high, from 'viridis', 'magma', 'inferno', 'plasma', or black up to a named colour.",
    arity: [3, 4],
    call(c, { args, node }) {
      const palette = args[3];
      const problem = typeof palette?.literal === 'string' && paletteProblem(palette.literal);
      if (problem) throw new Mistake(palette.node, problem);
      const numbers = commas(args.slice(0, 3).map((value) => numberFrom(c, value)));
      const name = palette ? palette.literal : 'viridis';
      c.out.pay(typeof name === 'string' ? COST.series : 4 * COST.lookup, node);
      const stops =
        typeof name === 'string'
          ? linked(stopsOf(name))
          : c.out.attempt(js`${stopsOf}(${textFrom(c, palette)})`, node);
      return { type: typeOf(COLOR), code: js`${shade}(${stops}, ${numbers})` };
    },
  },
});
