import { useMemo } from 'react';
import { paneColors } from '../core/paneLabels.ts';
import { paneTitles } from '../core/paneTitles.ts';
import { type LabSlot, useSlot } from '../store/store.ts';

/** After Okabe and Ito, so that colour-blind eyes tell them apart, adjusted to show on both themes. */
const SERIES_COLORS = [
  '#1b7fc4',
  '#e08a00',
  '#00a077',
  '#cc6ba6',
  '#d5500a',
  '#56b4e9',
  '#a89a12',
  '#8a8f99',
];

/** The colour at a place in the palette. */
export function seriesColor(index: number): string {
  return SERIES_COLORS[index % SERIES_COLORS.length];
}

/** Each pane's colour, which it keeps when others come and go. */
export function colorsOf({ document }: Pick<LabSlot, 'document'>): string[] {
  return paneColors(document.panes).map(seriesColor);
}

export function usePaneColors(): string[] {
  return colorsOf({ document: useSlot((slot) => slot.document) });
}

export function titlesOf({ session, document, params }: LabSlot): string[] {
  return paneTitles(session.lab, document.panes, params);
}

export function usePaneTitles(): string[] {
  const lab = useSlot(({ session }) => session.lab);
  const panes = useSlot(({ document }) => document.panes);
  const params = useSlot((slot) => slot.params);
  return useMemo(() => paneTitles(lab, panes, params), [lab, panes, params]);
}
