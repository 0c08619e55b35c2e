import type { TermiteRule } from '../handle.ts';

/** The assignment's rule: a termite that walks onto chips takes one, or drops its own on top. */
export const stack: TermiteRule = {
  name: 'stack',
  label: 'Stack',
  help: 'A carried chip goes on top of other chips, so piles grow upward.',
  chipsStack: true,
  idleOnBareGround: true,

  step(termite) {
    const moved = termite.move();
    if (!moved || termite.cell.chips === 0) return;
    if (termite.carrying) termite.drop();
    else termite.take();
  },
};
