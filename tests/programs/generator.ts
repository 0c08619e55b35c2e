// Seeded random programs that are valid both as models and as plain JavaScript, and never go wrong.
import { createStream, randomBelow } from '../../src/core/maths/random.ts';

const SORTS = [
  'num',
  'num',
  'num',
  'bool',
  'text',
  'nums',
  'rec',
  'recs',
  'maybe',
  'link',
  'pair',
  'set',
  'map',
  'table',
  'fn',
];

/** Code that turns a value of each sort into text that tells any two apart. */
const SHOW = {
  num: (v) => `${v}, 1 / ${v}`,
  bool: (v) => v,
  text: (v) => v,
  maybe: (v) => v,
  nums: (v) => `${v}.length, ${v}.slice(0, 20).join()`,
  rec: (v) => `${v}.x, ${v}.tag, ${v}.extra, ${v}.next?.x, ${v}.next === ${v}`,
  link: (v) => `${v}?.x, ${v}?.next?.tag`,
  recs: (v) => `${v}.slice(0, 20).map((r) => r.x).join(' ')`,
  pair: (v) => `${v}[0], ${v}[1].x`,
  set: (v) => `[...${v}].slice(0, 20).join()`,
  map: (v) => `[...${v}].slice(0, 9).map(([k, n]) => k + '=' + n).join()`,
  table: (v) => `${v}.flatMap((row) => row).slice(0, 20).join()`,
  fn: (v) => `${v}(2)`,
};

export function randomProgram(seed) {
  const stream = createStream(seed, 0);
  const below = (count) => randomBelow(stream, count);
  const any = (...options) => options[below(options.length)];
  const one = (...makers) => any(...makers)();
  const some = (most, make) => Array.from({ length: below(most + 1) }, make);
  let names = 0;
  const fresh = () => `n${names++}`;

  // `at` is where the code goes: the visible variables and functions, and how deep it may still nest.
  const deeper = (at, changes = {}) => ({ ...at, depth: at.depth - 1, ...changes });
  const having = (at, ...added) => ({ ...at, variables: [...at.variables, ...added] });
  const variable = (at, sort, settable = false) =>
    any(...at.variables.filter((v) => v.sort === sort && (v.settable || !settable)))?.name;

  function lambda(at, sorts, result) {
    const parameters = sorts
      .slice(0, below(sorts.length + 1))
      .map((sort) => ({ name: fresh(), sort }));
    const inner = having(deeper(at, { inFunction: result, inLoop: false }), ...parameters);
    const list = parameters.map(({ name }) => name).join(', ');
    return one(
      () => `(${list}) => (${value(inner, result)})`,
      () => `(${list}) => (${value(inner, result)})`,
      () => `(${list}) => { ${body(inner, result)} }`,
      () => `function (${list}) { ${body(inner, result)} }`,
    );
  }

  const LEAVES = {
    num: () =>
      any('0', '1', '2', '3', '7', '(-1)', '0.5', '(-2.25)', '1e9', '255', `${below(100)}`),
    bool: () => any('true', 'false'),
    text: () => any("'a'", "'b'", "''", "'10'", "'__proto__'", "'é\\n'"),
    maybe: () => any('null', 'undefined', '4'),
    nums: () => any('[]', '[3, 1, 2]', '[5]', 'Array(3).fill(1)'),
    rec: () => `({ x: ${below(9)}, tag: 'r', next: null${any('', ', extra: 1')} })`,
    link: () => 'null',
    recs: () => `[${LEAVES.rec()}, ${LEAVES.rec()}]`,
    pair: () => `[1, ${LEAVES.rec()}]`,
    set: () => any('new Set()', 'new Set([1, 2])'),
    map: () => any('new Map()', "new Map([['a', 1]])"),
    table: () => '[[1, 2], [3]]',
    fn: () => any('((a) => a + 1)', '(() => 3)'),
  };

  function value(at, sort) {
    if (at.depth <= 0 || below(5) === 0)
      return (below(4) > 0 && variable(at, sort)) || LEAVES[sort]();
    const e = (inner) => value(deeper(at), inner);
    const f = (sorts, result) => lambda(at, sorts, result);
    const anything = () => e(any('num', 'bool', 'text', 'maybe', 'link'));
    const helper = any(...at.functions.filter((candidate) => candidate.result === sort));
    const settable = sort !== 'fn' && variable(at, sort, true);
    const roll = below(12);
    if (roll === 0) return `(${anything()} ? ${e(sort)} : ${e(sort)})`;
    if (roll <= 2 && helper)
      return `${helper.name}(${[...helper.first, ...helper.sorts.map(e)].slice(0, below(2) ? undefined : helper.needed).join(', ')})`;
    if (roll === 3 && settable) return `(${settable} = ${e(sort)})`;
    if (roll === 4 && below(3) === 0) return `(${e('num')}, ${e(sort)})`;
    const small = () => `(${e('num')} % 4 | 0)`;
    const makers = {
      num: [
        () =>
          `(${e('num')} ${any('+', '-', '*', '/', '%', '&', '|', '^', '<<', '>>', '>>>')} ${e('num')})`,
        () => `(${e('num')} ${any('+', '-', '*')} ${e(any('num', 'bool', 'maybe'))})`,
        () => `(${any('-', '+', '~')} ${e(any('num', 'bool'))})`,
        () => `(${e('num')} ${any('&&', '||')} ${e('num')})`,
        () => `(${e('maybe')} ${any('??', '||')} ${e('num')})`,
        () => `(${small()} ** ${below(6)})`,
        () =>
          `Math.${any('abs', 'floor', 'ceil', 'round', 'trunc', 'sign', 'sqrt', 'fround', 'clz32')}(${e('num')})`,
        () => `Math.${any('min', 'max', 'imul')}(${e('num')}, ${e('num')})`,
        () => `Math.${any('min', 'max')}(${e('num')}, ...${e('nums')})`,
        () =>
          settable
            ? one(
                () => `(${settable}${any('++', '--')})`,
                () => `(${any('++', '--')}${settable})`,
                () => `(${settable} ${any('+', '-', '*', '|', '||', '&&')}= ${e('num')})`,
              )
            : e('num'),
        () => `(${e('rec')}.x ${any('=', '+=', '||=')} ${e('num')})`,
        () => `(${e('rec')}.x++)`,
        () => `${e('rec')}${any('.x', "['x']")}`,
        () => `${e('pair')}[0]`,
        () => `${e(any('nums', 'recs', 'text'))}.length`,
        () => `${e(any('set', 'map'))}.size`,
        () => `(${e('nums')}[${small()}] ?? ${e('num')})`,
        () => `(${e('table')}[${small()}]?.[${small()}] ?? -1)`,
        () => `${e('nums')}.indexOf(${e('num')})`,
        () => `${e('nums')}.findIndex(${f(['num', 'num'], 'bool')})`,
        () => `${e('nums')}.reduce(${f(['num', 'num', 'num', 'nums'], 'num')}, ${e('num')})`,
        () => `[${e('num')}, ...${e('nums')}].reduce(${f(['num', 'num', 'num'], 'num')})`,
        () => `${e('fn')}(${e('num')})`,
        () => `[${e('fn')}, ${e('fn')}][${e('num')} & 1](${e('num')})`,
        () => `Number(${e(any('text', 'bool'))})`,
        () => `${any('sum', 'mean')}(${e('recs')}, ${f(['rec', 'num'], 'num')})`,
        () => `count(${e('nums')}, ${f(['num', 'num'], any('bool', 'num', 'link'))})`,
      ],
      bool: [
        () =>
          `(${e('num')} ${any('<', '<=', '>', '>=', '===', '!==', '==')} ${e(any('num', 'maybe'))})`,
        () => `(${e('text')} ${any('<', '>=', '===', '!=')} ${e('text')})`,
        () =>
          `(${e('link')} ${any('===', '!==', '==')} ${variable(at, 'rec') ?? 'null'} && true)`.replace(
            /^\((.*) (\S+ \S+ && true\))$/s,
            '((0, $1) $2',
          ),
        () => `(${e('bool')} ${any('&&', '||', '===')} ${e('bool')})`,
        () => `(!${anything()})`,
        () =>
          `${e('nums')}.${any('some', 'every')}(${f(['num', 'num', 'nums'], any('bool', 'num'))})`,
        () => `${e('nums')}.includes(${e('num')})`,
        () => `${e('set')}.has(${e('num')})`,
        () => `${e('map')}.has(${e('text')})`,
        () => `${e('text')}.${any('includes', 'startsWith')}(${e('text')})`,
        () => `Number.isInteger(${anything()})`,
      ],
      text: [
        () => `(${e('text')} + ${e(any('text', 'num', 'bool', 'maybe'))}).slice(-12)`,
        () => `\`\${${e('num')}}:\${${e(any('text', 'maybe', 'bool'))}}\`.slice(0, 30)`,
        () => `${e('nums')}.slice(0, 2).join(${any('', "'-'")})`,
        () => `(${e('num')} % 1000).toFixed(${below(3)})`,
        () => `(typeof ${anything()})`,
        () => `(${e('text')} || ${e('text')})`,
        () => `${e('rec')}.tag`,
      ],
      maybe: [
        () => `${e('nums')}.at(${small()})`,
        () => `${e('nums')}.find(${f(['num', 'num'], 'bool')})`,
        () => `${e('link')}?.x`,
        () => `${e('link')}?.next?.x`,
        () => `${e('map')}.get(${e('text')})`,
        () => `(${e('link')} && ${e('num')})`,
        () => `${e('nums')}.slice().${any('pop', 'shift')}()`,
      ],
      nums: [
        () => `[${some(3, () => e('num')).join(', ')}]`,
        () => `[${e('num')}, ...${e(any('nums', 'set'))}].slice(0, 8)`,
        () => `${e('nums')}.${any('map', 'filter')}(${f(['num', 'num', 'nums'], 'num')})`,
        () => `${e('nums')}.map(${any(e('fn'), 'Math.abs')})`,
        () => `${e('recs')}.map(${f(['rec', 'num'], 'num')})`,
        () => `${e('nums')}.flatMap(${f(['num'], any('nums', 'num'))}).slice(0, 8)`,
        () => `${e('nums')}.slice(${small()}${any('', `, ${small()}`)})`,
        () => `${e('nums')}.concat(${e('nums')}, ${e('num')}).slice(-8)`,
        () => `${e('nums')}.${any('reverse', 'toReversed')}()`,
        () => `${e('nums')}.fill(${e('num')}${any('', `, ${small()}`)})`,
        () => `${e('nums')}.${any('sort', 'toSorted')}((a, b) => ((a | 0) % 5) - ((b | 0) % 5))`,
        () => `Array.from({ length: ${below(5)} }, ${f(['maybe', 'num'], 'num')})`,
        () => `Array.from(${e('map')}.values())`,
        () => `${e('table')}.flat().slice(0, 8)`,
      ],
      rec: [
        () => `({ x: ${e('num')}, tag: ${e('text')}, next: ${e('link')} })`,
        () =>
          `({ ...${e('rec')}, ${any(`x: ${e('num')}`, `extra: ${e('num')}`, `...${e('link')}`)} })`,
        () => `(${e('link')} ?? ${e('rec')})`,
        () => `(${e('recs')}.find(${f(['rec'], 'bool')}) || ${e('rec')})`,
        () => `${e('pair')}[1]`,
      ],
      link: [
        () => e('rec'),
        () => `${e('rec')}.next`,
        () => `(${e('rec')}.next = ${e('link')})`,
        () => `${any('minBy', 'maxBy')}(${e('recs')}, ${f(['rec'], 'num')})`,
      ],
      recs: [
        () => `[${some(3, () => e('rec')).join(', ')}]`,
        () => `${e('nums')}.map(${f(['num'], 'rec')})`,
        () => `${e('recs')}.filter(${f(['rec'], 'bool')})`,
        () => `${e('recs')}.sort((a, b) => (a.x & 3) - (b.x & 3))`,
      ],
      pair: [() => `[${e('num')}, ${e('rec')}]`],
      set: [() => `new Set(${e('nums')})`],
      map: [() => `new Map(${e('recs')}.map((r) => [r.tag, r.x]))`, () => `new Map(${e('map')})`],
      table: [
        () => `[${e('nums')}, ${e('nums')}]`,
        () => `${e('nums')}.map(${f(['num'], 'nums')})`,
      ],
      // A function value may not reach another, or it might come to call itself without end.
      fn: [
        () =>
          `(${lambda({ ...at, functions: [], variables: at.variables.filter((v) => v.sort !== 'fn') }, ['num'], 'num')})`,
      ],
    };
    return one(...makers[sort]);
  }

  function declaration(at, sorts = SORTS) {
    const [name, other] = [fresh(), fresh()];
    const e = (sort) => value(deeper(at), sort);
    const sort = any(...sorts);
    // A function that is declared with `const` may not be given more arguments than it takes.
    const settable = sort === 'fn' || below(2) === 0;
    const plain = () => [
      `${settable ? 'let' : 'const'} ${name} = ${e(sort)};`,
      { name, sort, settable },
    ];
    return one(
      plain,
      plain,
      plain,
      plain,
      () => [
        `const [${name} = ${e('num')}, ...${other}] = ${e('nums')};`,
        { name, sort: 'num' },
        { name: other, sort: 'nums' },
      ],
      () => [
        `let { x: ${name}, next: ${other} } = ${e('rec')};`,
        { name, sort: 'num', settable: true },
        { name: other, sort: 'link' },
      ],
      () => [
        `const [${name}, { tag: ${other} }] = ${e('pair')};`,
        { name, sort: 'num' },
        { name: other, sort: 'text' },
      ],
    );
  }

  function statement(at) {
    const e = (sort) => value(deeper(at), sort);
    const [name, other] = [fresh(), fresh()];
    const nested = (changes = {}, ...added) =>
      `{ ${block(having(deeper(at, changes), ...added))[0]} }`;
    const looped = (...added) => nested({ inLoop: true }, ...added);
    const counter = { name, sort: 'num' };
    const test = () =>
      `(0, ${e(any('bool', 'bool', 'num', 'link'))})${any('', '', ` && ${e('maybe')}`, ` || ${e('text')}`)}`;
    const [first, second] = [variable(at, 'num', true), variable(at, 'num', true)];
    const simple = [
      () => `void ${e(any(...SORTS))};`,
      () =>
        `log(${SHOW.num(`(${value({ ...at, depth: 0 }, 'num')})`)}, ${e(any('num', 'text', 'bool', 'maybe'))});`,
      () => (first ? `[${first}, ${second}] = [${second}, ${e('num')}];` : ''),
      () =>
        `{ const ${name} = ${e('nums')}, ${other} = ${e('num')}; if (${name}.length < 9) ${any(`${name}.push(${other})`, `${name}.unshift(${other}, 1)`, `${name}[${name}.length] = ${other}`, `${name}.push(...${name})`)}; }`,
      () =>
        `{ const ${name} = ${e('nums')}; if (${name}.length > 0) ${name}[${name}.length - 1] ${any('=', '+=')} ${e('num')}; }`,
      () => `${e('set')}.${any('add', 'delete')}(${e('num')} & 7);`,
      () => `${e('map')}.set(${any("'a'", "'k'", "'z'")}, ${e('num')});`,
      // A list that shrinks under `map` gets holes in JavaScript, and programs have none.
      () =>
        at.inFunction
          ? ''
          : `${e('nums')}.${any('pop()', 'shift()', 'splice(1, 1)', `splice(-2, 1, ${e('num')})`)};`,
      () => (at.inLoop ? `if (${test()}) ${any('break', 'continue')};` : ''),
      () => (at.inFunction ? `if (${test()}) return ${e(at.inFunction)};` : ''),
    ];
    const compound = [
      () => `if (${test()}) ${nested()}${any('', ` else ${nested()}`)}`,
      () => `for (let ${name} = 0; ${name} < 3; ${name}++) ${looped(counter)}`,
      () => `{ let ${name} = 0; while (${name}++ < 3 && (${test()})) ${looped(counter)} }`,
      () => `{ let ${name} = 0; do ${looped(counter)} while (++${name} < 2); }`,
      () => `for (const ${name} of ${e('nums')}) ${looped(counter)}`,
      () => `for (const ${name} of new Set(${e('set')})) ${looped(counter)}`,
      () =>
        `for (const [${name}, ${other}] of ${e('recs')}.entries()) ${looped(counter, { name: other, sort: 'rec' })}`,
      () =>
        `for (const [${other}, ${name}] of ${e('map')}) ${looped(counter, { name: other, sort: 'text' })}`,
      () => `${e(any('nums', 'map'))}.forEach(${lambda(at, ['num'], 'num')});`,
      () =>
        `switch (${e('num')} & 3) { case 0: ${nested()} ${any('break;', '')} default: ${nested()} ${any('break;', '')} case ${e('num')}: case 2: ${nested()} }`,
      () =>
        `${other}: for (let ${name} = 0; ${name} < 3; ${name}++) for (const n of [1, 2]) { if (${test()}) ${any('break', 'continue')} ${other}; ${looped(counter)} }`,
      () =>
        `{ const ${other} = []; for (let ${name} = 0; ${name} < 3; ${name}++) ${other}.push(() => ${name}${any('', '++')}); log(${other}.map((f) => f() + f()).join()); }`,
    ];
    return one(...(at.depth > 1 && below(2) ? compound : simple));
  }

  function block(start, most = 2) {
    let at = start;
    const lines = some(most, () => {
      if (below(3) > 0) return statement(at);
      const [line, ...added] = declaration(at);
      at = having(at, ...added);
      return line;
    });
    return [lines.join('\n'), at];
  }

  function body(at, result) {
    const [lines, end] = block(at);
    return `${lines}\nreturn ${value(end, result)};`;
  }

  function helperFunction(at) {
    const [name, levels] = [fresh(), fresh()];
    const result = any(...SORTS);
    const parameters = some(3, () => ({ name: fresh(), sort: any(...SORTS), settable: true }));
    const needed = below(parameters.length + 1);
    const list = parameters.map((p, index) =>
      index < needed ? p.name : `${p.name} = ${value({ ...at, depth: 1 }, p.sort)}`,
    );
    const inner = having({ ...at, inFunction: result }, ...parameters);
    const again = `${name}(${[`${levels} - 1`, ...parameters.map(({ sort }) => value({ ...inner, depth: 1 }, sort))].join(', ')})`;
    const recursion = any(
      '',
      '',
      `if (${levels} > 0) { void ${again}; if (${levels} > 1) return ${again}; }`,
    );
    const rest = `(${[levels, ...list].join(', ')})`;
    const code = `{ ${recursion}\n${body(inner, result)} }`;
    return [
      any(`function ${name}${rest} ${code}`, `const ${name} = ${rest} => ${code};`),
      {
        name,
        result,
        first: [below(3)],
        sorts: parameters.map(({ sort }) => sort),
        needed: needed + 1,
      },
    ];
  }

  let top = { variables: [], functions: [], depth: 2, inFunction: undefined, inLoop: false };
  const lines = [];
  for (let index = 0; index < 4; index++) {
    const [line, ...added] = declaration(
      top,
      SORTS.filter((sort) => sort !== 'fn'),
    );
    lines.push(line);
    top = having(top, ...added);
  }
  for (let index = below(3); index > 0; index--) {
    const [line, helper] = helperFunction(top);
    lines.push(line);
    top = { ...top, functions: [...top.functions, helper] };
  }
  const [step, end] = block({ ...top, depth: 4 }, 7);
  const shown = end.variables.map(
    ({ name, sort }) => `log(${SHOW[sort](name).replace(`, ${name}.extra`, '')});`,
  );
  return `${lines.join('\n')}\nfunction step() {\n${step}\n${shown.join('\n')}\n}`;
}
