import { readEmbedQuery, type Shown } from '../files/embed.ts';

/** What to show if this page is embedded in another, which its address says with `?embed`. */
export function embedding(): Shown | undefined {
  return readEmbedQuery(location.search);
}
