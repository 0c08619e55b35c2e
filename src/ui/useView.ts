import { use } from 'react';
import type { LabView } from '../kit/labView.ts';
import { loadView } from '../labs/views.ts';
import { useStore } from '../store/store.ts';

/** The view of the lab on show. The component suspends until its code has loaded. */
export function useView(): LabView {
  return use(loadView(useStore((state) => state.active)));
}
