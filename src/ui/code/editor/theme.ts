import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

// The colours are the page's own variables, and those of `code.css`, so they follow its theme.
const highlighting = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--code-keyword)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--code-number)' },
  { tag: [tags.string, tags.special(tags.string)], color: 'var(--code-string)' },
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
  {
    tag: [tags.function(tags.variableName), tags.function(tags.propertyName)],
    color: 'var(--code-call)',
  },
]);

const raised = { color: 'var(--text)', backgroundColor: 'var(--surface-raised)' };
const control = {
  ...raised,
  backgroundImage: 'none',
  border: '1px solid var(--line-strong)',
  borderRadius: 'var(--radius)',
  fontSize: 'inherit',
};

const look = EditorView.theme({
  '&': { height: '100%', fontSize: 'var(--code-size)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.55', scrollbarWidth: 'thin' },
  '& .cm-content': { caretColor: 'var(--text)', padding: 'var(--space-2) 0' },
  // A line that wraps goes on further in than the code around it.
  '& .cm-line': { paddingLeft: 'calc(6px + 6ch)', textIndent: '-6ch' },
  '& .cm-gutters': { color: 'var(--muted)', backgroundColor: 'inherit', border: 'none' },
  '& .cm-activeLine, & .cm-activeLineGutter': { backgroundColor: 'transparent' },
  '&.cm-focused .cm-activeLine': { backgroundColor: 'var(--code-active)' },
  '&.cm-focused .cm-matchingBracket': { backgroundColor: 'var(--accent-soft)' },
  '& .cm-searchMatch': {
    backgroundColor: 'var(--accent-soft)',
    outline: '1px solid var(--accent)',
  },
  '& .cm-lintRange-error': {
    backgroundImage: 'none',
    backgroundColor: 'var(--code-wrong)',
    textDecoration: 'underline wavy var(--danger)',
    textDecorationSkipInk: 'none',
  },
  '& .cm-gutter-lint': { width: '1.1em' },
  '& .cm-lint-marker': { width: '0.7em', height: '0.7em', marginTop: '0.2em' },
  '& .cm-panels': { ...raised, fontFamily: 'inherit' },
  '& .cm-panels.cm-panels-bottom': { borderTop: '1px solid var(--line)' },
  '& .cm-textfield, & .cm-button': control,
  '& .cm-panel.cm-search [name=close]': { color: 'inherit' },
  '& .cm-tooltip': { ...control, boxShadow: 'var(--shadow)' },
  '& .cm-tooltip.cm-tooltip-autocomplete > ul': { fontFamily: 'var(--mono)' },
  '& .cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]': {
    color: 'var(--text)',
    backgroundColor: 'var(--accent-soft)',
  },
  '& .cm-completionDetail': { margin: '0', color: 'var(--muted)', fontStyle: 'normal' },
  '& .cm-completionInfo, & .cm-tooltip-hover': { maxWidth: '22rem' },
  '.word-help': { padding: 'var(--space-1) var(--space-2)' },
  '.word-help code': { display: 'block', fontFamily: 'var(--mono)' },
});

export const theme = [look, syntaxHighlighting(highlighting)];
