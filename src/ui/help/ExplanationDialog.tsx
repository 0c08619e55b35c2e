import './help.css';
import Markdown from 'marked-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Dialog } from '../../kit/Dialog.tsx';
import type { LabView } from '../../kit/labView.ts';
import { notifyError } from '../../store/notices.ts';

interface Props {
  readonly view: LabView;
  readonly onClose: () => void;
}

/** The lab's model page from the docs. Its first line, the heading, titles the dialog. */
export default function ExplanationDialog({ view, onClose }: Props): ReactNode {
  const [page, setPage] = useState<string>();
  useEffect(() => {
    view.explanation().then((module) => setPage(module.default), notifyError);
  }, [view]);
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
