import type { ToggleOption } from '../../../../kit/options.ts';
import { usePreferences } from '../../../../store/preferences.ts';

export const GHOST: ToggleOption = {
  id: 'ghost',
  label: 'Ghost of the last attempt',
  initial: true,
};

export const FOLLOW: ToggleOption = {
  id: 'followPlayer',
  label: 'Follow the player in a large field',
  /** A scrolling field is the largest motion on the page. */
  get initial() {
    return !usePreferences.getState().reducedMotion;
  },
};
