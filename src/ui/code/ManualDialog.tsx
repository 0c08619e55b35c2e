import '../help/help.css';
import Markdown, { type ReactRenderer } from 'marked-react';
import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { Dialog } from '../../kit/Dialog.tsx';
import type { DialogProps } from '../../kit/dialogs.tsx';
import { notifyError } from '../../store/notices.ts';
import { splitTitle } from '../help/splitTitle.ts';

const FOLDER = '../../../docs';
const PAGES = import.meta.glob<string>('../../../docs/**/*.md', {
  query: '?raw',
  import: 'default',
});

/** How far down each page was last read, in pixels, since a reader goes to and from the code. */
const readTo = new Map<string, number>();

export interface ManualProps {
  /** Its path in the docs, such as `tutorial.md`. */
  readonly path: string;
}

function anchorOf({ textContent }: Element): string {
  return `#${textContent
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-')}`;
}

/** A page of the docs, whose links to other pages open in its place. */
export default function ManualDialog({ path, onClose }: ManualProps & DialogProps): ReactNode {
  const [address, setAddress] = useState(() => new URL(path, 'docs:/'));
  const [shown, setShown] = useState<{ address: URL; page: string }>();
  const article = useRef<HTMLElement>(null);
  useEffect(() => {
    PAGES[FOLDER + address.pathname]().then((page) => setShown({ address, page }), notifyError);
  }, [address]);

  useLayoutEffect(() => {
    const box = article.current?.parentElement;
    if (!shown || !box) return undefined;
    const { pathname, hash } = shown.address;
    const heading = [...box.querySelectorAll('h2, h3')].find((each) => anchorOf(each) === hash);
    article.current?.focus({ preventScroll: true });
    if (heading) heading.scrollIntoView();
    else box.scrollTo(0, readTo.get(pathname) ?? 0);
    const note = (): void => void readTo.set(pathname, box.scrollTop);
    box.addEventListener('scroll', note);
    return () => box.removeEventListener('scroll', note);
  }, [shown]);

  const renderer: Partial<ReactRenderer> = {
    link(this: ReactRenderer, href, text) {
      const to = new URL(href, address);
      if (to.protocol !== address.protocol) {
        return (
          <a key={this.elementId} href={href} target="_blank" rel="noreferrer">
            {text}
          </a>
        );
      }
      if (!Object.hasOwn(PAGES, FOLDER + to.pathname))
        return <span key={this.elementId}>{text}</span>;
      return (
        <button
          key={this.elementId}
          type="button"
          className="prose-link"
          onClick={() => setAddress(to)}
        >
          {text}
        </button>
      );
    },
  };
  if (!shown) return null;
  const { title, body } = splitTitle(shown.page);
  return (
    <Dialog title={title} onClose={onClose}>
      <article ref={article} className="prose" tabIndex={0}>
        <Markdown renderer={renderer}>{body}</Markdown>
      </article>
    </Dialog>
  );
}
