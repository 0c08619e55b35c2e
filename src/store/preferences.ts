import { create } from 'zustand';
import { persist } from 'zustand/middleware';

export type Theme = 'light' | 'dark';

interface Preferences {
  readonly theme: Theme | 'system';
  /** For a projector. */
  readonly largeType: boolean;
  /** Single-key shortcuts, which speech input can set off by accident. */
  readonly shortcuts: boolean;
  /** These two follow the system, and are not kept. */
  readonly systemTheme: Theme;
  readonly reducedMotion: boolean;
}

export const usePreferences = create<Preferences>()(
  persist(
    (): Preferences => ({
      theme: 'system',
      largeType: false,
      shortcuts: true,
      systemTheme: 'light',
      reducedMotion: false,
    }),
    {
      name: 'emlab-preferences',
      partialize: ({ theme, largeType, shortcuts }) => ({ theme, largeType, shortcuts }),
    },
  ),
);

export function useTheme(): Theme {
  return usePreferences(({ theme, systemTheme }) => (theme === 'system' ? systemTheme : theme));
}

/** A preference still holds for this visit when the browser's store is too full to keep it. */
export function prefer(changes: Partial<Preferences>): void {
  try {
    usePreferences.setState(changes);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
}

export function followSystem(): void {
  const dark = matchMedia('(prefers-color-scheme: dark)');
  const reduced = matchMedia('(prefers-reduced-motion: reduce)');
  const update = (): void =>
    prefer({ systemTheme: dark.matches ? 'dark' : 'light', reducedMotion: reduced.matches });
  for (const query of [dark, reduced]) query.addEventListener('change', update);
  update();
}
