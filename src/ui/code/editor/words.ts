// Completion and help for the names that a lab gives its programs.
import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { syntaxTree } from '@codemirror/language';
import type { EditorState, Extension } from '@codemirror/state';
import { hoverTooltip, type Tooltip } from '@codemirror/view';
import { type Host, MODEL_EXPORTS, vocabulary, type Word } from '../../../programs/index.ts';
import { modelParts, ruleFields } from './declared.ts';

const KEYWORDS =
  'break case const continue default else export false for function if let null of return switch true while';

const NOT_CODE = /Comment|String|VariableDefinition|PropertyDefinition/;

/** Built-in names, and the names of the program's own fields. */
interface Offer {
  readonly words: readonly Word[];
  readonly fields: readonly string[];
}

function ruleMembers(state: EditorState, owner: string, all: readonly Word[], host: Host): Offer {
  const owned = all.filter(({ of }) => of === owner);
  // A variable that is not named for its type could be any of the lab's agents or cells.
  const words =
    owned.length > 0 ? owned : all.filter(({ of = '' }) => Object.hasOwn(host.types, of));
  const hasFields = words.some(
    ({ of }) => of !== undefined && [host.agent, host.cell].includes(of),
  );
  return { words, fields: hasFields ? ruleFields(state) : [] };
}

function modelMembers(state: EditorState, owner: string, all: readonly Word[]): Offer {
  const parts = modelParts(state);
  const wordsOf = (...types: string[]): Word[] =>
    types.flatMap((type) => all.filter(({ of }) => of === type));
  const type = parts.find(({ name }) => name === owner)?.sort ?? (owner === 'Math' && owner);
  if (type) return { words: wordsOf(type), fields: [] };
  // Any other variable could be a cell or an agent of any kind, unless it is named as a cell.
  const isCell = /cell$/i.test(owner);
  const fields = parts.flatMap((part) => (isCell && part.sort !== 'grid' ? [] : part.fields));
  const words = isCell ? wordsOf('cell') : wordsOf('agent', 'cell');
  return {
    words: words.filter((word) => word === words.find(({ name }) => name === word.name)),
    fields: [...new Set(fields)],
  };
}

/** What could stand at `from`, or undefined in a comment, a string or a new name. */
function offerAt(
  state: EditorState,
  from: number,
  words: readonly Word[],
  host?: Host,
): Offer | undefined {
  const line = state.doc.lineAt(from);
  const before = state.sliceDoc(line.from, from);
  if (!host && /^export\s+const\s+$/.test(before)) return { words: MODEL_EXPORTS, fields: [] };
  if (NOT_CODE.test(syntaxTree(state).resolveInner(from, from < line.to ? 1 : -1).name))
    return undefined;
  const owner = /(\w*)\??(?<!\.)\.$/.exec(before)?.[1];
  if (owner === undefined) return { words: words.filter(({ of }) => of === undefined), fields: [] };
  if (/^\d/.test(owner)) return undefined;
  return host ? ruleMembers(state, owner, words, host) : modelMembers(state, owner, words);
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

export function labWords(host: Host | undefined): Extension {
  const words = vocabulary(host);
  const keywords = KEYWORDS.split(' ').map((label) => ({ label }));

  function complete(context: CompletionContext): CompletionResult | null {
    const { state, pos, explicit } = context;
    const from = context.matchBefore(/\w+/)?.from ?? pos;
    const isMember = state.sliceDoc(from - 1, from) === '.';
    const offered = offerAt(state, from, words, host);
    if (!offered || (from === pos && !isMember && !explicit)) return null;
    const fields = offered.fields.map((label) => ({ label, boost: 2 }));
    return {
      from,
      options: [
        ...offered.words.map(optionOf),
        ...fields,
        ...(isMember || offered.words === MODEL_EXPORTS ? [] : keywords),
      ],
      validFor: /^\w*$/,
    };
  }

  const help = hoverTooltip(({ state }, pos): Tooltip | null => {
    const span = state.wordAt(pos);
    const name = span && state.sliceDoc(span.from, span.to);
    const word =
      span && offerAt(state, span.from, words, host)?.words.find((each) => each.name === name);
    return word
      ? { pos: span.from, end: span.to, above: true, create: () => ({ dom: helpBox(word) }) }
      : null;
  });
  return [javascriptLanguage.data.of({ autocomplete: complete }), help];
}
