import { lazyDialog } from '../../kit/dialogs.tsx';
import type { Notebook } from './notebook.ts';

export const handInDialog = lazyDialog<{ notebook: Notebook }>(() => import('./HandInDialog.tsx'));
export const markingDialog = lazyDialog(() => import('./MarkingDialog.tsx'));
