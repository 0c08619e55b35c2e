/** A page of Markdown as its first line, the heading, and the rest. */
export function splitTitle(page: string): { title: string; body: string } {
  const [heading, ...lines] = page.split('\n');
  return { title: heading.replace(/^#\s*/, ''), body: lines.join('\n') };
}
