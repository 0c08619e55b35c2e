import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  insertBracket,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { javascriptLanguage, localCompletionSource } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { lintGutter } from '@codemirror/lint';
import { searchKeymap } from '@codemirror/search';
import { EditorState, type Extension } from '@codemirror/state';
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import type { Host } from '../../../programs/host.ts';
import { theme } from './theme.ts';
import { labWords } from './words.ts';

/**
 * Chromium replaces selected text by copying its look into inline styles, and the page's
 * Content-Security-Policy refuses each of those with an error. So the editor makes that change itself.
 */
function typeOverSelection({ inputType, data }: InputEvent, view: EditorView): boolean {
  const { state } = view;
  if (inputType !== 'insertText' || !data || state.selection.main.empty || state.readOnly)
    return false;
  const typed = { userEvent: 'input.type', scrollIntoView: true };
  view.dispatch(insertBracket(state, data) ?? state.update(state.replaceSelection(data), typed));
  return true;
}

export function extensionsFor(host: Host | undefined, readOnly: boolean): Extension {
  return [
    lintGutter(),
    lineNumbers(),
    highlightActiveLine(),
    highlightSpecialChars(),
    EditorView.lineWrapping,
    history(),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    // Without the language's snippets, which offer classes, imports and other things that are refused.
    javascriptLanguage,
    javascriptLanguage.data.of({ autocomplete: localCompletionSource }),
    labWords(host),
    EditorState.readOnly.of(readOnly),
    // A read-only sheet needs this too: a timer from typing in the sheet before may still look for it.
    autocompletion({ icons: false, override: readOnly ? [] : undefined }),
    keymap.of([
      // Tab never indents, so that it always leads out of the editor. Ctrl+] does.
      { key: 'Tab', run: acceptCompletion },
      ...closeBracketsKeymap,
      // Ctrl+Enter is left for the panel, which runs the code.
      ...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'),
      ...searchKeymap,
      ...historyKeymap,
    ]),
    EditorView.domEventHandlers({
      beforeinput: typeOverSelection,
      // A file that is dropped here is opened as anywhere else, and not pasted into the text.
      drop: ({ dataTransfer }) => dataTransfer?.types.includes('Files'),
    }),
    EditorView.contentAttributes.of({
      'aria-label': 'Code',
      tabindex: '0',
      ...(readOnly && { inputmode: 'none' }),
    }),
    theme,
  ];
}
