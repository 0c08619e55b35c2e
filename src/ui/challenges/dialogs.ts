import type { Challenge } from '../../challenges/challenge.ts';
import { lazyDialog } from '../../kit/dialogs.tsx';
import type { MarkingProps } from './MarkingDialog.tsx';

export const practiceDialog = lazyDialog<{ challenge: Challenge }>(
  () => import('./PracticeDialog.tsx'),
);
export const entryDialog = lazyDialog<{ challenge: Challenge }>(() => import('./EntryDialog.tsx'));
export const markingDialog = lazyDialog<MarkingProps>(() => import('./MarkingDialog.tsx'));
export const termsDialog = lazyDialog(() => import('./TermsDialog.tsx'));
