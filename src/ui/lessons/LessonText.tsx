import '../help/help.css';
import Markdown, { type ReactRenderer } from 'marked-react';
import { memo, type ReactNode } from 'react';

const WEB_ADDRESS = /^(https?:\/\/|mailto:)/i;

/** A lesson may come from a stranger, so its text fetches nothing. HTML in it shows as it was typed. */
const RENDERER: Partial<ReactRenderer> = {
  image(this: ReactRenderer, _, alt) {
    return <span key={this.elementId}>{alt}</span>;
  },
  checkbox(this: ReactRenderer, checked) {
    return <span key={this.elementId}>{checked ? '☑ ' : '☐ '}</span>;
  },
  heading(this: ReactRenderer, children) {
    return <h4 key={this.elementId}>{children}</h4>;
  },
  link(this: ReactRenderer, href, text) {
    if (!WEB_ADDRESS.test(href)) return <span key={this.elementId}>{text}</span>;
    return (
      <a key={this.elementId} href={href} target="_blank" rel="noreferrer">
        {text}
      </a>
    );
  },
};

export const LessonText = memo(function LessonText({ text }: { readonly text: string }): ReactNode {
  return (
    <div className="prose lesson-text">
      <Markdown renderer={RENDERER}>{text}</Markdown>
    </div>
  );
});
