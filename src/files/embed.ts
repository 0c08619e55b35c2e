/** What an embed or a presentation shows besides the world and the transport. */
export interface Shown {
  /** The paths of parameters. */
  readonly sliders: readonly string[];
  /** The names of metrics. */
  readonly readouts: readonly string[];
  /** A model's action buttons. */
  readonly actions: boolean;
  readonly chart: boolean;
  readonly lesson: boolean;
}

const listed = (names: readonly string[]): string => names.map(encodeURIComponent).join();

/** As in `?embed=speed,robots&readouts=bumps&chart&lesson`. */
export function embedQuery({ sliders, readouts, actions, chart, lesson }: Shown): string {
  const parts = [
    sliders.length > 0 ? `embed=${listed(sliders)}` : 'embed',
    readouts.length > 0 && `readouts=${listed(readouts)}`,
    actions && 'actions',
    chart && 'chart',
    lesson && 'lesson',
  ];
  return `?${parts.filter(Boolean).join('&')}`;
}

/** The inverse of `embedQuery`. Undefined if the query has no `embed`. */
export function readEmbedQuery(search: string): Shown | undefined {
  const query = new URLSearchParams(search);
  if (!query.has('embed')) return undefined;
  const list = (key: string): string[] => (query.get(key) ?? '').split(',').filter(Boolean);
  return {
    sliders: list('embed'),
    readouts: list('readouts'),
    actions: query.has('actions'),
    chart: query.has('chart'),
    lesson: query.has('lesson'),
  };
}

/** Every character that could end an attribute or begin a tag, as a numeric reference. */
function attribute(text: string): string {
  return text.replace(/[&<>"'\p{Cc}]/gu, (char) => `&#${char.charCodeAt(0)};`);
}

/** In pixels: the world with its transport, and what each further part adds. */
const HEIGHTS = { least: 560, chart: 160, readouts: 60, lesson: 120 };

/** An iframe for a course page. `site` is the lab's address, with no query or fragment. */
export function embedSnippet(site: string, fragment: string, title: string, shown: Shown): string {
  const source = attribute(site + embedQuery(shown) + fragment);
  const height =
    HEIGHTS.least +
    (shown.chart ? HEIGHTS.chart : 0) +
    (shown.readouts.length > 0 ? HEIGHTS.readouts : 0) +
    (shown.lesson ? HEIGHTS.lesson : 0);
  return `<iframe title="${attribute(title)}" width="100%" height="${height}" style="border: 0" loading="lazy" src="${source}"></iframe>`;
}
