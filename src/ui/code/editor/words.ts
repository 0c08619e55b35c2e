// Completion and help for the names that a lab gives its programs.
import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { syntaxTree } from '@codemirror/language';
import type { EditorState, Extension } from '@codemirror/state';
import { hoverTooltip, type Tooltip } from '@codemirror/view';
import { type Host, vocabulary, type Word } from '../../../programs/index.ts';

const KEYWORDS =
  'break case const continue default else export false for function if let null of return switch true while';

const NOT_CODE = /Comment|String|VariableDefinition|PropertyDefinition/;

/** The words that could stand at `from`, or undefined in a comment, a string or a new name. */
function wordsAt(
  state: EditorState,
  from: number,
  words: readonly Word[],
  host: Host,
): Word[] | undefined {
  const line = state.doc.lineAt(from);
  if (NOT_CODE.test(syntaxTree(state).resolveInner(from, from < line.to ? 1 : -1).name))
    return undefined;
  const dotted = /(\w*)\??(?<!\.)\.$/.exec(state.sliceDoc(line.from, from));
  if (!dotted) return words.filter(({ of }) => of === undefined);
  if (/^\d/.test(dotted[1])) return undefined;
  const owned = words.filter(({ of }) => of === dotted[1]);
  // A variable that is not named for its type could be any of the lab's agents or cells.
  return owned.length > 0 ? owned : words.filter(({ of = '' }) => Object.hasOwn(host.types, of));
}

/** The names in `export const fields = { … }` and `cellFields`. */
function fieldsIn(state: EditorState): string[] {
  const declared = syntaxTree(state)
    .topNode.getChildren('ExportDeclaration')
    .filter(({ from, to }) =>
      /^export\s+const\s+(fields|cellFields)\b/.test(state.sliceDoc(from, to)),
    );
  return declared
    .flatMap((node) => node.lastChild?.getChild('ObjectExpression')?.getChildren('Property') ?? [])
    .flatMap((property) => property.getChild('PropertyDefinition') ?? [])
    .map(({ from, to }) => state.sliceDoc(from, to));
}

function helpBox({ of, name, signature, help }: Word): HTMLElement {
  const [box, code] = [document.createElement('div'), document.createElement('code')];
  box.className = 'word-help';
  code.textContent = `${of ? `${of}.` : ''}${name}${signature}`;
  box.append(code, help);
  return box;
}

function optionOf({ name, signature, help }: Word): Completion {
  // A group such as `room` spells out all its members, which is too long for a list.
  return {
    label: name,
    detail: signature.startsWith(': {') ? '' : signature,
    info: help,
    boost: 1,
  };
}

export function labWords(host: Host): Extension {
  const words = vocabulary(host);
  const keywords = KEYWORDS.split(' ').map((label) => ({ label }));

  function complete(context: CompletionContext): CompletionResult | null {
    const { state, pos, explicit } = context;
    const from = context.matchBefore(/\w+/)?.from ?? pos;
    const isMember = state.sliceDoc(from - 1, from) === '.';
    const offered = wordsAt(state, from, words, host);
    if (!offered || (from === pos && !isMember && !explicit)) return null;
    const hasFields = offered.some(
      ({ of }) => of !== undefined && [host.agent, host.cell].includes(of),
    );
    const fields = hasFields ? fieldsIn(state).map((label) => ({ label, boost: 2 })) : [];
    return {
      from,
      options: [...offered.map(optionOf), ...fields, ...(isMember ? [] : keywords)],
      validFor: /^\w*$/,
    };
  }

  const help = hoverTooltip(({ state }, pos): Tooltip | null => {
    const span = state.wordAt(pos);
    const name = span && state.sliceDoc(span.from, span.to);
    const word = span && wordsAt(state, span.from, words, host)?.find((each) => each.name === name);
    return word
      ? { pos: span.from, end: span.to, above: true, create: () => ({ dom: helpBox(word) }) }
      : null;
  });
  return [javascriptLanguage.data.of({ autocomplete: complete }), help];
}
