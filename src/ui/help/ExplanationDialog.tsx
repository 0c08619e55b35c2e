import './help.css';
import Markdown from 'marked-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Dialog } from '../../kit/Dialog.tsx';
import type { DialogProps } from '../../kit/dialogs.tsx';
import { loadView } from '../../labs/views.ts';
import { notifyError } from '../../store/notices.ts';
import { useStore } from '../../store/store.ts';

/** The lab's model page from the docs. Its first line, the heading, titles the dialog. */
export default function ExplanationDialog({ onClose }: DialogProps): ReactNode {
  const lab = useStore((state) => state.active);
  const [page, setPage] = useState<string>();
  useEffect(() => {
    loadView(lab)
      .then((view) => view.explanation())
      .then((module) => setPage(module.default), notifyError);
  }, [lab]);
  if (page === undefined) return null;
  const [heading, ...body] = page.split('\n');
  return (
    <Dialog title={heading.replace(/^#\s*/, '')} onClose={onClose}>
      <article className="prose" tabIndex={0}>
        <Markdown>{body.join('\n')}</Markdown>
      </article>
    </Dialog>
  );
}
