import type { Theme } from '../../../store/preferences.ts';

const WATER = { light: '#1f6fc4', dark: '#3d8fe6' };
const FILM = { light: '#3fb0cf', dark: '#9fe0f0' };
const FLAME = { light: '#e8590c', dark: '#ff7a33' };
const LAVA = { light: '#9c1c1c', dark: '#ffc14d' };
const GROUND = { light: '#5c524c', dark: '#b5aaa2' };

/** As on the map: water is blue, what is hot is red or yellow, and what is left behind is grey. */
export function metricColor(name: string, _: unknown, theme: Theme): string {
  if (name === 'wetCells') return FILM[theme];
  if (name === 'burningCells') return FLAME[theme];
  if (name === 'burntCells' || name === 'lavaCooled') return GROUND[theme];
  return (name.startsWith('lava') ? LAVA : WATER)[theme];
}
