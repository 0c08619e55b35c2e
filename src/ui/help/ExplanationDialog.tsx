import { type ReactNode, useEffect, useState } from 'react';
import type { DialogProps } from '../../kit/dialogs.tsx';
import { loadView } from '../../labs/views.ts';
import { notifyError } from '../../store/notices.ts';
import { useStore } from '../../store/store.ts';
import { PageDialog } from './PageDialog.tsx';

/** The lab's model page from the docs. */
export default function ExplanationDialog({ onClose }: DialogProps): ReactNode {
  const lab = useStore((state) => state.active);
  const [page, setPage] = useState<string>();
  useEffect(() => {
    loadView(lab)
      .then((view) => view.explanation())
      .then((module) => setPage(module.default), notifyError);
  }, [lab]);
  return page && <PageDialog {...{ page, onClose }} />;
}
