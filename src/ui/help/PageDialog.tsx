import './help.css';
import Markdown, { type ReactRenderer } from 'marked-react';
import type { ComponentProps, ReactNode } from 'react';
import { Dialog } from '../../kit/Dialog.tsx';
import type { DialogProps } from '../../kit/dialogs.tsx';
import { splitTitle } from './splitTitle.ts';

interface PageDialogProps extends DialogProps, Pick<ComponentProps<'article'>, 'ref'> {
  /** In Markdown. Its first line, the heading, titles the dialog. */
  readonly page: string;
  readonly renderer?: Partial<ReactRenderer>;
}

/** A page of the docs. */
export function PageDialog({ page, renderer, ref, onClose }: PageDialogProps): ReactNode {
  const { title, body } = splitTitle(page);
  return (
    <Dialog title={title} onClose={onClose}>
      <article ref={ref} className="prose" tabIndex={0}>
        <Markdown renderer={renderer}>{body}</Markdown>
      </article>
    </Dialog>
  );
}
