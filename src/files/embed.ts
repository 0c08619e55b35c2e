/** Every character that could end an attribute or begin a tag, as a numeric reference. */
function attribute(text: string): string {
  return text.replace(/[&<>"'\p{Cc}]/gu, (char) => `&#${char.charCodeAt(0)};`);
}

/** An iframe for a course page. `site` is the lab's address, with no query or fragment. */
export function embedSnippet(
  site: string,
  fragment: string,
  title: string,
  sliders: readonly string[],
): string {
  const query = sliders.length > 0 ? `?embed=${sliders.map(encodeURIComponent).join()}` : '?embed';
  const source = attribute(site + query + fragment);
  return `<iframe title="${attribute(title)}" width="100%" height="560" style="border: 0" loading="lazy" src="${source}"></iframe>`;
}
