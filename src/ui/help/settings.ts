import { create } from 'zustand';

/** Both the top bar and a shortcut open the dialog. */
export const useSettingsShown = create<boolean>(() => false);

export function showSettings(shown: boolean): void {
  useSettingsShown.setState(shown, true);
}
