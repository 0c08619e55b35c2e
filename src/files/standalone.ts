const WORK = /(<script type="application\/json" id="work">).*?(<\/script>)/s;

/** The lab as one HTML file, holding this JSON in place of any that it held. */
export function pageWithWork(page: string, json: string): string {
  // In JSON a "<" can only be inside a string, and escaped it cannot end the element.
  const escaped = json.replaceAll('<', '\\u003c');
  return page.replace(WORK, (_, start: string, end: string) => start + escaped + end);
}
