import { type ReactNode, useMemo } from 'react';
import type { RunProps } from '../../../kit/labView.ts';
import { Swatch } from '../../../kit/Legend.tsx';
import { useReadout } from '../../../store/frames.ts';
import type { SwarmWorld } from '../model/world.ts';
import { census, tallyText } from './panel/words.ts';

/** Swatches stand on the field's colour, since a black bee would not show on a dark page. */
export function Legend({ run }: RunProps<SwarmWorld>): ReactNode {
  useReadout();
  const { kinds, groups, params, game } = run.world;
  const fixed = useMemo(() => census({ kinds, groups, params }), [kinds, groups, params]);
  // In a game, flowers go while the parameters stay the same.
  const tallies = game ? census(run.world) : fixed;
  return tallies.map((tally) => (
    <span key={tally.name} className="legend-item">
      <span className="swarm-swatches" style={{ background: params.background }}>
        {tally.colors.map((color) => (
          <Swatch key={color} color={color} shape={tally.shape} />
        ))}
      </span>
      {tallyText(tally)}
    </span>
  ));
}
