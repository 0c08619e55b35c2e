import { type ReactNode, useMemo } from 'react';
import { counted } from '../../../core/words.ts';
import type { RunProps } from '../../../kit/labView.ts';
import { Swatch } from '../../../kit/Legend.tsx';
import { useReadout } from '../../../store/frames.ts';
import type { SwarmWorld } from '../model/world.ts';
import { census } from './panel/words.ts';

const SHAPES = {
  bee: 'triangle',
  queen: 'triangle',
  drone: 'triangle',
  beetle: 'disc',
  flower: 'square',
} as const;

/** Swatches stand on the field's colour, since a black bee would not show on a dark page. */
export function Legend({ run }: RunProps<SwarmWorld>): ReactNode {
  useReadout();
  const { groups, params } = run.world;
  const tallies = useMemo(() => census({ groups, params }), [groups, params]);
  return tallies.map(({ kind, count, colors }) => (
    <span key={kind} className="legend-item">
      <span className="swarm-swatches" style={{ background: params.background }}>
        {colors.map((color) => (
          <Swatch key={color} color={color} shape={SHAPES[kind]} />
        ))}
      </span>
      {counted(count, kind)}
    </span>
  ));
}
