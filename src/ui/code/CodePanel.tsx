import './code.css';
import { X } from 'lucide-react';
import {
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
} from 'react';
import { flushSync } from 'react-dom';
import { titleSpan, withTitle } from '../../files/programs/title.ts';
import { Button, IconButton } from '../../kit/Button.tsx';
import { lazyDialog } from '../../kit/dialogs.tsx';
import { Divider } from '../../kit/Divider.tsx';
import { hasLesson } from '../../kit/panes.ts';
import { MODELS } from '../../labs/models.ts';
import { hostOf } from '../../labs/programs.ts';
import { closeCode } from '../../store/code.ts';
import { useSlot, useStore } from '../../store/store.ts';
import { currentSheet, runSheet, useRefusal, writeDraft } from './actions.ts';
import { Editor, type EditorHandle } from './editor/Editor.tsx';
import { useKeptCode } from './keptCode.ts';
import { Log } from './Log.tsx';
import type { ManualProps } from './ManualDialog.tsx';
import { SheetButtons } from './SheetButtons.tsx';
import { SheetList } from './SheetList.tsx';
import { rulesInUse, sheetsOf, shownSheet, steersIn } from './sheets.ts';
import { Status } from './Status.tsx';
import { useReport } from './useReport.ts';

const manual = lazyDialog<ManualProps>(() => import('./ManualDialog.tsx'));

function runOnCtrlEnter(event: KeyboardEvent): void {
  if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  const sheet = currentSheet();
  if (sheet.kind !== 'builtIn') runSheet(sheet);
}

function close(): void {
  closeCode();
  document.querySelector<HTMLElement>('.code-opener')?.focus();
}

/** The lab's rules and the user's own, or the model, beside the running world. */
export default function CodePanel(): ReactNode {
  const slot = useSlot((whole) => whole);
  const code = useStore((state) => state.code);
  const kept = useKeptCode(({ all }) => all);
  const { id, document, session, params, target } = slot;
  const sheets = useMemo(() => sheetsOf({ id, document }, kept), [id, document, kept]);
  const sheet = shownSheet(sheets, slot, code);
  const isModel = document.lab === MODELS;
  const using = session.runs.filter((_, pane) =>
    rulesInUse(document, [params[pane]]).includes(sheet.key),
  );
  const logged = using.find((run) => run === session.runs[target ?? -1]) ?? using.at(0);
  const report = useReport(sheet, session.runs);
  const span = report?.problem.source === sheet.text ? report.problem : undefined;

  const editor = useRef<EditorHandle>(null);
  const list = useRef<HTMLSelectElement>(null);
  const goToLine = (): void =>
    editor.current?.focus(span && { start: span.start, end: span.start });

  const takeFocus = useEffectEvent(() => {
    if (code?.work !== id) return;
    const showWhole = (): void =>
      list.current?.closest('.code-area')?.scrollIntoView({ block: 'nearest' });
    if (code.focus === 'list') {
      // On a phone the button is far down the page, and the world should be in view with the code.
      list.current?.closest('.workspace')?.scrollIntoView();
      // Above a sheet of text there is room for only one of them.
      if (hasLesson(slot) || useStore.getState().explaining) showWhole();
      list.current?.focus();
    }
    if (code.focus === 'text') {
      showWhole();
      editor.current?.focus();
    }
  });
  useEffect(() => takeFocus(), [code]);

  // A refusal puts the cursor on its line. A fault can come at any time, so it only scrolls there.
  const refused = useRefusal(({ problem }) => problem);
  const showRefusal = useEffectEvent(() => span && span === refused && goToLine());
  useEffect(() => void showRefusal(), [refused]);
  const showFault = useEffectEvent(
    () => span && report?.circumstances && editor.current?.scrollTo(span),
  );
  useEffect(() => void showFault(), [report?.circumstances]);

  function rename(): void {
    const text = titleSpan(sheet.text) ? sheet.text : withTitle(sheet.text, sheet.label);
    flushSync(() => writeDraft(text));
    editor.current?.focus(titleSpan(text));
  }

  return (
    <section className="code-panel" aria-label="Code" onKeyDown={runOnCtrlEnter}>
      <div className="code-head">
        <SheetList
          ref={list}
          sheets={sheets}
          shown={sheet}
          label={isModel ? 'Model to show' : 'Rule to show'}
        />
        <Button
          variant="quiet"
          onClick={() => manual.show({ path: isModel ? 'writing-models.md' : 'tutorial.md' })}
        >
          Tutorial
        </Button>
        <Button
          variant="quiet"
          onClick={() => manual.show({ path: isModel ? 'programs.md#models' : 'programs.md' })}
        >
          Reference
        </Button>
        <IconButton icon={X} label="Close the code" onClick={close} />
      </div>
      <SheetButtons sheet={sheet} onRename={rename} />
      <Editor
        ref={editor}
        host={hostOf(document.lab, steersIn(sheet))}
        sheet={`${id} ${sheet.key}`}
        text={sheet.text}
        readOnly={sheet.kind === 'builtIn' || sheet.kind === 'version'}
        problem={report?.problem}
        onType={writeDraft}
      />
      <Status {...{ sheet, report }} isInUse={using.length > 0} onGoToLine={goToLine} />
      {logged && sheet.kind === 'program' && <Log run={logged} program={sheet.name} />}
      <Divider of="codeWidth" />
    </section>
  );
}
