import { useMemo } from 'react';
import type { Params } from '../core/lab.ts';
import { paneColors } from '../core/document/paneLabels.ts';
import { paneTitles } from '../core/document/paneTitles.ts';
import type { Run } from '../core/run/run.ts';
import { teachingOf } from '../files/teaching.ts';
import { type LabSlot, useSlot } from '../store/store.ts';

/** Okabe and Ito's colours, which colour-blind eyes can tell apart, adjusted to show on both themes. */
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

/** The pane that the side panel shows: the chosen one, or the first when all are chosen. */
export function shownPane({ target }: LabSlot): number {
  return target ?? 0;
}

export function shownRun(slot: LabSlot): Run {
  return slot.session.runs[shownPane(slot)];
}

export function shownParams(slot: LabSlot): Params {
  return slot.params[shownPane(slot)];
}

export function hasLesson({ document }: LabSlot): boolean {
  return teachingOf(document).lesson !== undefined;
}

export function showsGame(slot: LabSlot): boolean {
  return slot.session.lab.game?.isOn(shownParams(slot)) ?? false;
}

export function isPlaytesting(slot: LabSlot): boolean {
  return slot.playtesting === true && showsGame(slot);
}
