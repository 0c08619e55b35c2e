// A section is a piece of a program that the runtime can run: a top-level statement or an entry point.
import type { Node } from 'acorn';
import { atom, type Code, js } from '../emit/code.ts';
import { Writer } from '../emit/writer.ts';
import type { Owner } from '../library/owners.ts';
import type { Context } from './context.ts';
import { Region, type Role } from './regions.ts';

export interface Section {
  /** Where it starts in the source. */
  readonly at: number;
  readonly region: Region;
  /** A function. */
  readonly code: Code;
}

export function section(
  c: Context,
  node: Node,
  role: Role,
  parameters: Code,
  write: () => void,
  out = new Writer(),
): Section {
  const region = new Region(
    c.recall(c.memos.numbers, node, role, () => c.nextNumber()),
    role,
  );
  out.runsOnce = role === 'step';
  out.add(js`meter.at = ${node.start};`);
  c.within({ region, out }, () => c.visit(node, write));
  return {
    at: node.start,
    region,
    code: js`(${parameters}) => {\n${out.finish()}\n}`,
  };
}

/** A section that does something for each handle of a range, and blames a fault on that handle. */
export function rangeSection(
  c: Context,
  node: Node,
  role: Role,
  owner: Owner,
  write: (handle: Code) => void,
): Section {
  const loop = (): void => {
    c.out.block(js`try`, () =>
      c.out.loop(js`for (; handle < end; handle++)`, () => write(atom`handle`)),
    );
    c.out.add(js`catch (error) { meter.blame(${owner.index}, handle); throw error; }`);
  };
  // Only starting values are ever worked out while other code has lists on the stack.
  return role === 'start'
    ? section(c, node, role, js`handle, end, top = 0`, loop, new Writer(atom`top`))
    : section(c, node, role, js`handle, end, results`, loop);
}
