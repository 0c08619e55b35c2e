import type { ReactNode } from 'react';
import type { World } from '../../../core/lab.ts';
import { LegendItem } from '../../../kit/Legend.tsx';
import { useOption } from '../../../kit/options.ts';
import { useTheme } from '../../../store/preferences.ts';
import { useSlot } from '../../../store/store.ts';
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
function chipsStackIn(world: World & Partial<Pick<TermiteWorld, 'rule'>>): boolean {
  return world.rule?.chipsStack === true;
}

export function Legend(): ReactNode {
  const palette = PALETTES[useTheme()];
  const stacks = useSlot(({ session }) => session.runs.some(({ world }) => chipsStackIn(world)));
  const showTermites = useSlot(termitesShown);
  if (useOption(DISPLAY) === 'text') return <TextLegend />;
  return (
    <>
      {stacks ? (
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
