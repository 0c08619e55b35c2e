import type { TermiteRule } from '../handle.ts';

/** After Resnick: a termite that walks onto a chip takes it, or drops its own next to it. */
export const spread: TermiteRule = {
  name: 'spread',
  label: 'Spread',
  help: 'A carried chip goes beside another chip, so piles grow in area.',
  chipsStack: false,
  idleOnBareGround: true,

  step(termite) {
    const moved = termite.move();
    if (!moved || termite.cell.chips === 0) return;
    if (termite.carrying) termite.dropBeside();
    else termite.take();
  },
};
