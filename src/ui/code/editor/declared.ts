// The fields that a program declares, read from its syntax, because it need not compile.
import { syntaxTree } from '@codemirror/language';
import type { EditorState } from '@codemirror/state';

type SyntaxNode = ReturnType<typeof syntaxTree>['topNode'];

/** A model's grid or one of its kinds. */
export interface Declared {
  readonly name: string;
  readonly sort: 'grid' | 'kind';
  readonly fields: readonly string[];
}

const textOf = (state: EditorState, { from, to }: SyntaxNode): string => state.sliceDoc(from, to);

function namesIn(state: EditorState, record: SyntaxNode | null | undefined): string[] {
  return (record?.getChildren('Property') ?? [])
    .flatMap((property) => property.getChild('PropertyDefinition') ?? [])
    .map((name) => textOf(state, name));
}

/** The names in a rule's `export const fields = { … }` and `cellFields`. */
export function ruleFields(state: EditorState): string[] {
  return syntaxTree(state)
    .topNode.getChildren('ExportDeclaration')
    .filter((node) => /^export\s+const\s+(fields|cellFields)\b/.test(textOf(state, node)))
    .flatMap((node) => namesIn(state, node.lastChild?.getChild('ObjectExpression')));
}

export function modelParts(state: EditorState): Declared[] {
  const { topNode } = syntaxTree(state);
  return [topNode, ...topNode.getChildren('ExportDeclaration')]
    .flatMap((parent) => parent.getChildren('VariableDeclaration'))
    .flatMap((node): Declared | [] => {
      const [, name, maker] =
        /^const\s+(\w+)\s*=\s*(grid|agents)\s*\(/.exec(textOf(state, node)) ?? [];
      const records = node
        .getChild('CallExpression')
        ?.getChild('ArgList')
        ?.getChildren('ObjectExpression');
      if (!name) return [];
      const isGrid = maker === 'grid';
      return {
        name,
        sort: isGrid ? 'grid' : 'kind',
        fields: namesIn(state, records?.at(isGrid ? 1 : 0)),
      };
    });
}
