import { labelOf } from '../../../../core/text/words.ts';
import type { Program } from '../../../../programs/program.ts';

/** A model's notes: its last block comment that starts a line and opens with a Markdown heading. */
export function notesOf(source: string): string | undefined {
  const start = Array.from(source.matchAll(/^\/\*\*?(?=[\s*]{0,80}#{1,3} )/gm)).at(-1);
  if (!start) return undefined;
  const from = start.index + start[0].length;
  const end = source.indexOf('*/', from);
  if (end < 0) return undefined;
  const notes = source.slice(from, end).replaceAll(/\r\n?/g, '\n').trim();
  // Many editors start each line of a comment with a star.
  return notes.startsWith('*') ? notes.replaceAll(/^ *\* ?/gm, '') : notes;
}

/** Plain text as Markdown that shows it as it is, but for `code`. */
function literal(text: string): string {
  return text.replaceAll(/\s+/g, ' ').replaceAll(/[\\*_[\]<>#~|]/g, '\\$&');
}

const NO_NOTES =
  'This model has no notes. To give it some, end its code with a `/* … */` comment in Markdown that starts with a heading, such as `## What to notice`.';

/** "How it works" for one model, in Markdown. */
export function pageOf(program: Program, untitled: string): string {
  const { title = untitled, description = '', source, parameters, actions } = program;
  const list = (heading: string, items: readonly { name: string; help: string }[]): string[] => {
    const lines = items.map(
      ({ name, help }) => `- **${labelOf(name)}** (\`${name}\`)${help && `: ${literal(help)}`}`,
    );
    return lines.length > 0 ? [`## ${heading}`, lines.join('\n')] : [];
  };
  return [
    `# ${title.replaceAll(/\s+/g, ' ')}`,
    literal(description),
    notesOf(source) ?? NO_NOTES,
    ...list('Parameters', parameters),
    ...list('Actions', actions),
  ].join('\n\n');
}
