import './help.css';
import { X } from 'lucide-react';
import Markdown from 'marked-react';
import { type ReactNode, useCallback, useEffect, useRef } from 'react';
import { IconButton } from '../../kit/Button.tsx';
import { MissingPart } from '../../kit/parts.tsx';
import { useStore } from '../../store/store.ts';
import { useLoaded } from '../files/useLoaded.ts';
import { useView } from '../useView.ts';
import { splitTitle } from './splitTitle.ts';

/** The lab's model page from the docs. It stays open while the user plays. */
export default function Explanation(): ReactNode {
  const view = useView();
  const { value, error } = useLoaded(useCallback(() => view.explanation(), [view]));
  const { title, body } = splitTitle(value?.default ?? 'How it works');
  const opener = useRef(document.activeElement);
  const article = useRef<HTMLElement>(null);
  useEffect(() => article.current?.focus({ preventScroll: true }), []);

  function close(): void {
    useStore.setState({ explaining: false });
    if (opener.current instanceof HTMLElement) opener.current.focus();
  }
  return (
    <aside className="explanation" aria-label="How it works">
      <header className="spread">
        <h2>{title}</h2>
        <IconButton icon={X} label="Close How it works" onClick={close} />
      </header>
      <article ref={article} className="prose" tabIndex={0}>
        {error === undefined ? <Markdown>{body}</Markdown> : <MissingPart />}
      </article>
    </aside>
  );
}
