import * as z from 'zod';
import { create } from 'zustand';
import { storedJson, storeJson } from './storage.ts';

export type Theme = 'light' | 'dark';

const KEY = 'emlab-preferences';

/** What the user chooses. A stored value that is missing or damaged takes its default. */
const CHOICES = z.object({
  theme: z.enum(['system', 'light', 'dark']).catch('system'),
  /** For a projector. */
  largeType: z.boolean().catch(false),
  /** Single-key shortcuts, which speech input can set off by accident. */
  shortcuts: z.boolean().catch(true),
  /** In per cent. */
  codeWidth: z.number().catch(36),
  chartHeight: z.number().catch(22),
  /** The address of elevation tiles, or nothing for the usual ones. */
  tiles: z.string().catch(''),
});

type Choices = z.infer<typeof CHOICES>;

interface Preferences extends Choices {
  readonly systemTheme: Theme;
  readonly reducedMotion: boolean;
}

export const usePreferences = create<Preferences>(() => ({
  ...CHOICES.parse({}),
  systemTheme: 'light',
  reducedMotion: false,
}));

export function useTheme(): Theme {
  return usePreferences(({ theme, systemTheme }) => (theme === 'system' ? systemTheme : theme));
}

function storedChoices(): Choices | undefined {
  return z.object({ state: CHOICES }).safeParse(storedJson(KEY)).data?.state;
}

/** A choice still holds for this visit when the browser cannot store it. */
export function prefer(changes: Partial<Choices>): void {
  usePreferences.setState(changes);
  // Starts from the stored value, since a tab that was asleep may have missed another's change.
  storeJson(KEY, { state: { ...storedChoices(), ...changes } });
}

/** Takes up the stored choices, now and whenever another tab changes them. */
export function followStoredChoices(): void {
  const update = (): void => usePreferences.setState(storedChoices() ?? {});
  addEventListener('storage', ({ key }) => key === KEY && update());
  update();
}

export function followSystem(): void {
  const dark = matchMedia('(prefers-color-scheme: dark)');
  const reduced = matchMedia('(prefers-reduced-motion: reduce)');
  const update = (): void =>
    usePreferences.setState({
      systemTheme: dark.matches ? 'dark' : 'light',
      reducedMotion: reduced.matches,
    });
  for (const query of [dark, reduced]) query.addEventListener('change', update);
  update();
}
