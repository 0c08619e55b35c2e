// The loops over cells and agents, where a model spends its time.
//
// V8 forgets all that it knows of an array at the end of each turn, and checks it again in the next.
// So a short turn is written out several times over, and the copies share those checks.
import type { Node } from 'acorn';
import { type Code, js, lines } from '../emit/code.ts';
import { payment, type Turn } from '../emit/writer.ts';
import type { Context, Manner, Sequence, Stretch } from './context.ts';

/** The most statements in all copies of a turn, and in all the copies in one function. */
const MOST = { turns: 100, neighbors: 480, function: 400 };

/**
 * Whether the function has room for so many more copies of a turn. If it has, the room is reserved.
 */
export function takesRoom(c: Context, { size }: Turn, copies: number, most: number): boolean {
  const isHot = c.region.role === 'step' || c.region.role === 'look';
  if (!isHot || copies * size > most || c.out.copied + copies * size > MOST.function) return false;
  c.out.copied += copies * size;
  return true;
}

const repeated = (times: number, copy: (index: number) => Code): Code =>
  lines(Array.from({ length: times }, (_, index) => copy(index)));

/**
 * A loop over the positions from `first` up to `end`, neither of which changes during it. Its turn is
 * written as often as the first of `copyCounts` for which there is room.
 */
export function turns(
  c: Context,
  [first, end]: [Code, Code],
  work: number,
  manner: Manner | undefined,
  node: Node,
  visit: (position: Code) => void,
  copyCounts = [4, 2],
): void {
  const position = c.out.temporary(first);
  const turn = c.out.turn(work, () => visit(position));
  if (manner?.payForAll) manner.payForAll(turn.work, node);
  else if (manner?.whole) c.out.pay(js`(${end} - ${first}) * ${turn.work}`, node);
  const paid = manner?.whole ? turn.code : js`${payment(turn.work, node)} ${turn.code}`;
  const copies = copyCounts.find((n) => !turn.hasLoops && takesRoom(c, turn, n, MOST.turns)) ?? 1;
  const copy = js`if (${position} >= ${end}) break; ${paid} ${position} = (${position} + 1) | 0;`;
  c.out.loop(js`for (;;)`, () => c.out.add(repeated(copies, () => copy)));
}

/** The ways to go through a sequence that has positions. */
export const stretched = (stretch: Stretch): Pick<Sequence, 'each' | 'stretch'> => ({
  stretch,
  each: (work, visit, manner) => stretch.eachIn(stretch.bounds(), work, visit, manner),
});

/** How many neighbours a cell that is not on an edge has: `count`, or else a multiple of it. */
export interface Usual {
  readonly count: number;
  readonly exactly: boolean;
}

/** A loop over neighbours. There are few, so all turns are paid for at the start. */
export function neighborTurns(
  c: Context,
  length: Code,
  at: (index: Code) => Code,
  { count, exactly }: Usual,
  work: number,
  node: Node,
  visit: (neighbor: Code) => void,
): void {
  const [neighbor, index] = [c.out.temporary(), c.out.temporary(js`0`)];
  const turn = c.out.turn(work, () => visit(neighbor));
  c.out.pay(js`${length} * ${turn.work}`, node);
  const copy = (position: Code): Code => js`${neighbor} = ${at(position)}; ${turn.code}`;
  // Each copy's tests also get their own branch prediction.
  if (takesRoom(c, turn, count, MOST.neighbors)) {
    c.out.add(
      exactly
        ? js`if (${length} === ${count}) { ${repeated(count, (nth) => copy(js`${nth}`))} } else`
        : js`for (; ${index} + ${count} <= ${length}; ${index} += ${count}) { ${repeated(count, (nth) => copy(js`(${index} + ${nth}) | 0`))} }`,
    );
  }
  c.out.loop(js`for (; ${index} < ${length}; ${index}++)`, () => c.out.add(copy(index)));
}
