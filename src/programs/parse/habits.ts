// Names that people bring from Python, Java, NetLogo and the browser, and what to write instead.

function byName(advice: Record<string, string>): Map<string, string> {
  return new Map(
    Object.entries(advice).flatMap(([names, text]) => names.split(' ').map((name) => [name, text])),
  );
}

const MATH = 'abs min max sqrt floor ceil round sin cos tan atan atan2 exp pow hypot sign PI'.split(
  ' ',
);

export const FOREIGN_NAMES = byName({
  ...Object.fromEntries(MATH.map((name) => [name, `Write \`Math.${name}\`.`])),
  'print println printf System show alert': 'To write a line, use `log(…)`.',
  len: 'Write `list.length`.',
  range: 'To count, write `for (let i = 0; i < 10; i++)`.',
  'True TRUE': 'Write `true`.',
  'False FALSE': 'Write `false`.',
  'None nil nobody NULL': 'Write `null`.',
  'self myself me': "Use the function's argument, or the variable of the loop.",
  'math np numpy': 'Write `Math`, with a capital.',
  pi: 'Write `Math.PI`.',
  'int parseInt Integer': 'To drop the fraction, write `Math.trunc(x)`.',
  'float parseFloat Double': 'Write `Number(x)`.',
  str: 'Write `String(x)`.',
  sorted: 'Write `[...list].sort((a, b) => a - b)`.',
  'randint Random rand': 'Use `random()`, `random(low, high)` or `randomInt(n)`.',
  'ArrayList LinkedList list': 'Make a list with `[]`.',
  'HashMap dict': 'Make a map with `new Map()`.',
  'HashSet set': 'Make a set with `new Set()`.',
  Object:
    'For a table whose keys vary, use `new Map()`: `[...map.keys()]` lists its keys. For the names in a record, write a list of them.',
  pass: 'Where there is nothing to do, leave the braces empty.',
  end: 'A function ends with `}`.',
  ticks: 'Write `tick`.',
  'own globals breed':
    'Declare fields as in `agents({ energy: 5 })`, and shared variables with `let`.',
  'turtles patches': 'A model makes its own with `agents({ … })` and `grid({ … })`.',
  'grid agents': 'Only a model has it. A program with `export const lab` is a rule.',
  'exit quit': "To end the run, write `stop('why')`.",
  arguments: 'Name the arguments, or gather them with `...rest`.',
  'Date performance setTimeout setInterval sleep time requestAnimationFrame':
    'A program has no clock. `tick` counts the steps.',
  'window document globalThis global process require fetch localStorage eval Function input prompt':
    'A program reaches only its own world. For input, use `slider`, `toggle` or `choice`.',
});

export const FOREIGN_MEMBERS = byName({
  'append add': 'To add to a list, write `list.push(item)`.',
  extend: 'Write `list.push(...others)`.',
  insert: 'Write `list.splice(index, 0, item)`.',
  remove: 'For a list, write `list.splice(index, 1)`; for a Set or a Map, `delete(key)`.',
  'size len count': 'The number of entries of a list is `list.length`.',
  length: 'Only a list or text has one. A Set or a Map has a `size`.',
  isEmpty: 'Write `list.length === 0`.',
  get: 'An entry of a list is `list[index]`.',
  'contains containsKey has includes':
    'Write `list.includes(item)`, or `has(key)` for a Set or a Map.',
  put: 'Write `map.set(key, value)`.',
  push: 'Only a list has it. A Set has `add`, and a Map has `set`.',
  'copy clone': 'Copy a list with `[...list]`, and a record with `{ ...record }`.',
  equals: 'Compare with `===`.',
  'xcor pxcor': 'Write `x`.',
  'ycor pycor': 'Write `y`.',
  who: 'Write `id`.',
  'randint nextInt': 'Write `randomInt(n)`.',
  'choice oneOf': 'Write `pick(list)`.',
  'random uniform nextDouble': 'Write `random()` or `random(low, high)`.',
  shuffle: 'Write `shuffled(list)`.',
  'radians toRadians': 'Multiply by `Math.PI / 180`.',
  'degrees toDegrees': 'Multiply by `180 / Math.PI`.',
});
