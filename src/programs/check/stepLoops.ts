// The loops at the top level of a step. V8 optimises a function as a whole, and inlines only so much
// in it, so each gets a function of its own.
import { atom, type Code, js, later, lines } from '../emit/code.ts';
import { Writer } from '../emit/writer.ts';
import type { Context, Manner, Sequence } from './context.ts';
import { actInPlace, kindOfAgent } from './sequences.ts';

/** The turns in one call. V8 gives its best code only to a function that is called often. */
const PART = 512;

/** Whether the walk can see a local variable that would be slow to use from another function. */
function seesBusyLocals({ scope }: Context): boolean {
  for (let inner = scope; inner.parent; inner = inner.parent) {
    if ([...inner.bindings.values()].some(({ assigned, unmade }) => assigned || unmade))
      return true;
  }
  return false;
}

/** Whether a loop that begins here can go in another function. */
export const isStepLoop = (c: Context): boolean =>
  c.out.runsOnce && !c.recursive && !seesBusyLocals(c);

/** Writes code that jumps to nothing outside itself, as a function that is called at once. */
export function standAlone(c: Context, write: () => void): void {
  const out = new Writer(atom`top`);
  c.within({ out }, write);
  c.out.add(js`((top) => { ${out.finish()} })(${c.out.top});`);
  c.out.mayMove();
}

/** Calls a method of each kind that this code moves and never asks a cell for. */
function tellUnasked({ moved, asked, mayAskAnything }: Writer, method: Code): Code {
  const unasked = [...moved].filter((kind) => !mayAskAnything && !asked.has(kind));
  return later(() =>
    lines(
      unasked.flatMap(({ code, askedByCell }) => (askedByCell ? js`${code}.${method}();` : [])),
    ),
  );
}

/** As `actInPlace`, for a `whole` loop. Where it can, it writes a function that takes a part at a time. */
export function actInParts(
  c: Context,
  sequence: Sequence,
  work: number,
  turn: (entry: Code) => void,
  manner: Manner,
): void {
  const { entry, stretch } = sequence;
  if (!stretch) return actInPlace(c, sequence, work, turn, manner);
  const [first, end] = stretch.bounds();
  const part: Sequence = {
    entry,
    each: (...how) => stretch.eachIn([js`(from | 0)`, js`(to | 0)`], ...how),
  };
  const [outer, out] = [c.out, new Writer(atom`top`)];
  const payForAll: Manner['payForAll'] = (turnWork, node) =>
    outer.pay(js`(${end} - ${first}) * ${turnWork}`, node);
  c.within({ out }, () => actInPlace(c, part, work, turn, { ...manner, payForAll }, atom`deaths`));
  const kind = kindOfAgent(c, entry);
  const deaths = kind ? c.out.temporary(js`${kind.code}.deaths`) : 0;
  const run = c.out.temporary(js`(from, to, top, deaths) => { ${out.finish()} }`);
  const from = c.out.temporary();
  c.out.add(tellUnasked(out, js`expectNoAsking`));
  c.out.add(
    js`for (${from} = ${first}; ${from} < ${end}; ${from} += ${PART}) ${run}(${from}, Math.min(${from} + ${PART}, ${end}), ${c.out.top}, ${deaths});`,
  );
  c.out.add(tellUnasked(out, js`expectAsking`));
  c.out.mayMove();
}
