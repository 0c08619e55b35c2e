// `cell.agents(kind)`. Most cells hold one agent or none, and for those nothing is searched or looped.
import type { Node } from 'acorn';
import type { Context, KindTraits, Sequence, Value } from '../check/context.ts';
import { Stacking } from '../check/stacked.ts';
import { takesRoom } from '../check/turns.ts';
import { type Code, js, later } from '../emit/code.ts';
import { payment } from '../emit/writer.ts';
import { typeOf } from '../types.ts';

/** The most statements in a turn that is written once more for a lone agent. */
const SHORT_TURN = 40;

export function occupantsOf(c: Context, cell: Code, kind: KindTraits, node: Node): Value {
  kind.askedByCell = true;
  c.out.asked.add(kind);
  const list = new Stacking(c, node);
  const { start, end } = list;
  const [count, first] = [c.out.temporary(), c.out.temporary()];
  const occupants = js`${kind.code}.occupants`;
  const blame = js`meter.at = ${node.start};`;
  const stack = js`if (${start} >= found.handles.length) { ${blame} found.reserve(${start} + 1); }
    found.handles[${start}] = ${first};`;
  let isLookedAt = false;
  let isCounted = false;
  const needsCount = (): boolean => isCounted || list.isRead;
  const ifCounted = (code: Code): Code => later(() => (needsCount() ? code : js``));
  // Where no two share a cell, V8 tests `surplus` once for a whole run of neighbours.
  const isShared = later(() =>
    needsCount()
      ? js`${count} > 1`
      : js`${occupants}.surplus > 0 && ${occupants}.counts[${cell}] > 1`,
  );
  const search = js`if (${isShared}) { ${blame} ${first} = ${kind.code}.findIn(${cell}, ${start}); }`;
  const fetch = js`${first} = ${occupants}.links[${cell}]; ${list.ifRead(stack)} ${search}`;
  c.out.add(ifCounted(js`${count} = ${occupants}.counts[${cell}];`));
  c.out.add(ifCounted(js`${end} = (${start} + ${count}) | 0;`));
  c.out.add(later(() => (isLookedAt ? fetch : list.ifRead(fetch))));

  const firstOne = (): Code => ((isLookedAt = true), first);
  const at = (index: Code): Code =>
    js`(${count} > 1 ? found.handles[(${start} + ${index}) | 0] : ${firstOne()})`;
  const each: Sequence['each'] = (work, visit) => {
    isCounted = true;
    const [agent, index] = [c.out.temporary(), c.out.temporary()];
    const turn = c.out.turn(work, () => visit(agent));
    const head = js`for (${index} = 0; ${index} < ${count}; ${index}++)`;
    const paid = js`${payment(turn.work, node)} ${agent} = ${at(index)}; ${turn.code}`;
    if (!takesRoom(c, turn, 1, SHORT_TURN)) return c.out.loop(head, () => c.out.add(paid));
    c.out.add(
      js`if (${count} === 1) { ${payment(turn.work, node)} ${agent} = ${first}; ${turn.code} } else if (${count} > 1) ${head} { ${paid} }`,
    );
  };
  const entry = typeOf(kind.agent);
  return list.value(c.listAt(node, entry, 'query'), entry, {
    first: firstOne,
    indexed(take) {
      isCounted = true;
      take(count, at);
    },
    each,
    stretch: undefined,
  });
}
