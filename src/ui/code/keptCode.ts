// Code that no document holds: what has been typed and not yet run, and what ran earlier. It is in
// `localStorage`, which takes each key press at once, so that a closing page has nothing to wait for.
import * as z from 'zod';
import { create } from 'zustand';
import { freshId } from '../../store/documents.ts';
import { ifAllowed, storedJson, storedKeys, storeJson } from '../../store/storage.ts';
import { KEPT_CODE } from '../files/autosave/webStorage.ts';

/** Of earlier versions, only the newest are kept. A draft stays until it is run or removed. */
const MOST_VERSIONS = 40;
const MOST_VERSION_CHARACTERS = 500_000;

const KEPT = z.object({
  id: z.string(),
  kind: z.enum(['draft', 'version']),
  lab: z.string(),
  /** The id of the work that it was written in, and the name of its program there. */
  work: z.string(),
  name: z.string(),
  /** For a draft that changes a program: the hash of the code that it began as. */
  base: z.string().optional(),
  text: z.string(),
  /** Milliseconds since 1970. */
  savedAt: z.number(),
});

export type Kept = z.infer<typeof KEPT>;

interface KeptCode {
  /** Newest first. */
  readonly all: readonly Kept[];
  /** The ids of those that the browser would not store. They last as long as the page. */
  readonly unstored: readonly string[];
}

export const useKeptCode = create<KeptCode>(() => ({ all: stored(), unstored: [] }));

function stored(): Kept[] {
  return storedKeys(KEPT_CODE)
    .flatMap((key) => KEPT.safeParse(storedJson(key)).data ?? [])
    .toSorted((a, b) => b.savedAt - a.savedAt);
}

export function forget(id: string): void {
  ifAllowed(() => localStorage.removeItem(KEPT_CODE + id));
  useKeptCode.setState(({ all, unstored }) => ({
    all: all.filter((kept) => kept.id !== id),
    unstored: unstored.filter((each) => each !== id),
  }));
}

/** Stores code as the newest, in place of any with its id. Returns the id. */
export function keep(code: Omit<Kept, 'id' | 'savedAt'>, id = freshId()): string {
  const { all, unstored } = useKeptCode.getState();
  const kept = { ...code, id, savedAt: Math.max(Date.now(), (all.at(0)?.savedAt ?? 0) + 1) };
  const isStored = storeJson(KEPT_CODE + id, kept);
  useKeptCode.setState({
    all: [kept, ...all.filter((each) => each.id !== id)],
    unstored: [...unstored.filter((each) => each !== id), ...(isStored ? [] : [id])],
  });
  return id;
}

export function keepVersion(version: Pick<Kept, 'lab' | 'work' | 'name' | 'text'>): void {
  const versions = (): Kept[] =>
    useKeptCode.getState().all.filter(({ kind }) => kind === 'version');
  keep({ ...version, kind: 'version' }, versions().find(({ text }) => text === version.text)?.id);
  let characters = 0;
  for (const [place, { id, text }] of versions().entries()) {
    characters += text.length;
    if (place >= MOST_VERSIONS || characters > MOST_VERSION_CHARACTERS) forget(id);
  }
}

// Another tab's typing shows here too, so that neither writes over the other's.
addEventListener('storage', ({ key }) => {
  if (key !== null && !key.startsWith(KEPT_CODE)) return;
  const { all, unstored } = useKeptCode.getState();
  const own = all.filter(({ id }) => unstored.includes(id));
  useKeptCode.setState({ all: [...own, ...stored().filter(({ id }) => !unstored.includes(id))] });
});

addEventListener('beforeunload', (event) => {
  const { all, unstored } = useKeptCode.getState();
  if (all.some(({ id, kind }) => kind === 'draft' && unstored.includes(id))) event.preventDefault();
});
