import './help.css';
import { X } from 'lucide-react';
import Markdown from 'marked-react';
import { type ReactNode, useCallback, useEffect, useRef } from 'react';
import { IconButton } from '../../kit/Button.tsx';
import { hasLesson } from '../../kit/panes.ts';
import { MissingPart } from '../../kit/parts.tsx';
import { useLoaded } from '../../kit/useLoaded.ts';
import { useSlot, useStore } from '../../store/store.ts';
import { Boundary } from '../Boundary.tsx';
import { useView } from '../useView.ts';
import { splitTitle } from './splitTitle.ts';

/** A model's notes may be a stranger's, so they fetch nothing. */
const WITHOUT_IMAGES = { image: (_source: string, alt: string) => <em key={alt}>{alt}</em> };

/** The section that states the results, up to the next heading of its level. */
const FINDINGS = /^## What to notice\n.*?(?=^## |(?!.))/ms;

/** Markdown that is nested too deeply to be read is shown as it was typed. */
function Prose({ text }: { readonly text: string }): ReactNode {
  return (
    <Boundary onFailure={() => undefined} fallback={() => <p>{text}</p>}>
      <Markdown renderer={WITHOUT_IMAGES}>{text}</Markdown>
    </Boundary>
  );
}

/** The lab's page from the docs, or a model's own notes. It stays open while the user plays. */
export default function Explanation(): ReactNode {
  const view = useView();
  const programs = useSlot(({ session }) => session.lab.programs?.sources);
  const { value, error } = useLoaded(
    useCallback(() => view.explanation(programs), [view, programs]),
  );
  const page = value?.default ?? 'How it works';
  // In a lesson, the results are for the student to find.
  const inLesson = useSlot(hasLesson);
  const { title, body } = splitTitle(inLesson ? page.replace(FINDINGS, '') : page);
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
        {error === undefined ? <Prose key={body} text={body} /> : <MissingPart />}
      </article>
    </aside>
  );
}
