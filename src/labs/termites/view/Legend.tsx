import type { ReactNode } from 'react';
import type { World } from '../../../core/lab.ts';
import { LegendItem } from '../../../kit/Legend.tsx';
import { useOption } from '../../../kit/options.ts';
import { useTheme } from '../../../store/preferences.ts';
import { type LabSlot, useSlot } from '../../../store/store.ts';
import type { TermiteWorld } from '../model/world.ts';
import { DISPLAY, termitesShown } from './options.ts';
import { PALETTES } from './colors.ts';

const CHARACTERS = [
  ['P', 'Predator'],
  ['*', 'Carrying'],
  ['X', 'Termite'],
  ['1–9', 'Chips'],
  ['+', 'Ten or more'],
  ['.', 'Empty'],
];

function TextLegend(): ReactNode {
  return (
    <>
      {CHARACTERS.map(([symbol, meaning]) => (
        <span key={symbol} className="legend-item">
          <code>{symbol}</code>
          {meaning}
        </span>
      ))}
      <span className="legend-item">Zoom in if the characters are too small to show</span>
    </>
  );
}

/** The store does not know which lab a world belongs to. */
type AnyWorld = World & Partial<Pick<TermiteWorld, 'rule' | 'program'>>;

export function Legend(): ReactNode {
  const palette = PALETTES[useTheme()];
  const worlds = (slot: LabSlot): AnyWorld[] => slot.session.runs.map(({ world }) => world);
  const stacks = useSlot((slot) => worlds(slot).some(({ rule }) => rule?.chipsStack));
  const recolored = useSlot((slot) => worlds(slot).every(({ program }) => program?.colorsCells));
  const showTermites = useSlot(termitesShown);
  if (useOption(DISPLAY) === 'text') return <TextLegend />;
  return (
    <>
      {recolored ? (
        <span className="legend-item">Patches are coloured by the program</span>
      ) : stacks ? (
        <LegendItem color={palette.chips} from="One chip">
          Tall stack
        </LegendItem>
      ) : (
        <LegendItem color={palette.chips[0]}>Chip</LegendItem>
      )}
      {showTermites && (
        <>
          <LegendItem color={palette.termite} shape="disc">
            Termite
          </LegendItem>
          <LegendItem color={palette.carrier} shape="disc">
            Carrying
          </LegendItem>
        </>
      )}
      <LegendItem color={palette.predator} shape="disc">
        Predator
      </LegendItem>
    </>
  );
}
