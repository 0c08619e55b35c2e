import { isolateHistory } from '@codemirror/commands';
import { setDiagnostics } from '@codemirror/lint';
import { EditorState, Transaction } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import {
  type ReactNode,
  type Ref,
  useEffectEvent,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
} from 'react';
import type { Span } from '../../../programs/errors.ts';
import type { Host } from '../../../programs/host.ts';
import type { Problem } from '../problems.ts';
import { extensionsFor } from './extensions.ts';

export interface EditorHandle {
  /** Takes the focus, and selects the span if there is one. */
  focus(span?: Span): void;
  scrollTo(span: Span): void;
}

interface EditorProps {
  readonly ref: Ref<EditorHandle>;
  /** A model has none. */
  readonly host: Host | undefined;
  /** Each sheet starts its own history of changes. */
  readonly sheet: string;
  readonly text: string;
  readonly readOnly: boolean;
  /** It is marked if its source is `text`. */
  readonly problem: Problem | undefined;
  readonly onType: (text: string) => void;
}

export function Editor({
  ref,
  host,
  sheet,
  text,
  readOnly,
  problem,
  onType,
}: EditorProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  const typed = useEffectEvent(onType);

  useLayoutEffect(() => {
    // In a shadow root CodeMirror adopts a style sheet. Elsewhere it would add a <style>, which the
    // page's Content-Security-Policy refuses.
    const root = box.current?.shadowRoot ?? box.current?.attachShadow({ mode: 'open' });
    const made = (view.current = new EditorView({ parent: root, root }));
    return () => made.destroy();
  }, []);

  const startSheet = useEffectEvent(() => {
    const listener = EditorView.updateListener.of(({ transactions, state }) => {
      const isTyped = transactions.some(
        (each) => each.docChanged && !each.annotation(Transaction.remote),
      );
      if (isTyped) typed(state.doc.toString());
    });
    const extensions = [extensionsFor(host, readOnly), listener];
    view.current?.setState(EditorState.create({ doc: text, extensions }));
    view.current?.scrollDOM.scrollTo(0, 0);
  });
  useLayoutEffect(() => startSheet(), [sheet, host, readOnly]);

  // Text from elsewhere, such as the lab's Undo or another tab.
  useLayoutEffect(() => {
    const doc = view.current?.state.doc;
    if (!doc || doc.toString() === text) return;
    view.current?.dispatch({
      changes: { from: 0, to: doc.length, insert: text },
      annotations: [Transaction.remote.of(true), isolateHistory.of('full')],
    });
  }, [text]);

  const { start, end = 0, text: message = '' } = problem?.source === text ? problem : {};
  useLayoutEffect(() => {
    const marks =
      start === undefined ? [] : [{ from: start, to: end, message, severity: 'error' as const }];
    view.current?.dispatch(setDiagnostics(view.current.state, marks));
  }, [sheet, start, end, message]);

  useImperativeHandle(
    ref,
    () => ({
      focus(span) {
        view.current?.focus();
        if (span)
          view.current?.dispatch({
            selection: { anchor: span.start, head: span.end },
            scrollIntoView: true,
          });
      },
      scrollTo: (span) =>
        view.current?.dispatch({ effects: EditorView.scrollIntoView(span.start, { yMargin: 48 }) }),
    }),
    [],
  );

  return <div ref={box} className="code-text" data-typing />;
}
