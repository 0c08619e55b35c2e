// The built-in rules as programs, for users to read and copy. Tests hold them to `rules`.
import type { BuiltInProgram } from '../../../../programs/support.ts';
import { spread } from '../rules/spread.ts';
import { stack } from '../rules/stack.ts';

const STACK = `// A termite that walks onto chips takes one, or drops its own on top.
export const lab = 'termites';

export function step(termite) {
  const moved = termite.move();
  if (!moved || termite.cell.chips === 0) return;
  if (termite.carrying) termite.drop();
  else termite.take();
}
`;

const SPREAD = `// A termite that walks onto a chip takes it, or drops its own next to it.
export const lab = 'termites';

export function step(termite) {
  const moved = termite.move();
  if (!moved || termite.cell.chips === 0) return;
  if (termite.carrying) termite.dropBeside();
  else termite.take();
}
`;

export const BUILT_IN_PROGRAMS: readonly BuiltInProgram[] = [
  { name: stack.name, label: stack.label, source: STACK },
  { name: spread.name, label: spread.label, source: SPREAD },
];
