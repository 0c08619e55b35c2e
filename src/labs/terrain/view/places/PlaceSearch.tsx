import { type ReactNode, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { isMissingPart, messageOf } from '../../../../core/errors.ts';
import { withCommas } from '../../../../core/text/numbers.ts';
import { positionText } from '../../../../elevation/facts.ts';
import type { Position } from '../../../../elevation/grid.ts';
import { Form, TextField } from '../../../../kit/forms.tsx';
import { sentence } from '../../../../kit/places/useTiles.tsx';
import { isFortCollins } from '../../../../places/choose.ts';
import { readPosition } from '../../../../places/coordinates.ts';
import { findTowns } from '../../../../places/search.ts';
import { CELLS, checkCovered, EXTENT, FORT_COLLINS, type Site } from '../../../../places/site.ts';
import { type Town, TOWNS_CREDIT } from '../../../../places/towns.ts';

const MOST_SHOWN = 30;
const NO_LIST =
  'The list of towns did not load. Check the connection and reload, or paste coordinates.';

export interface Found {
  readonly name: string;
  readonly detail: string;
  readonly site: Site;
}

interface Results {
  readonly found: readonly Found[];
  /** What Enter takes, where the text can mean only one place. */
  readonly meant?: Found;
  readonly remark?: string;
}

const PRESET: Found = {
  name: 'Fort Collins',
  detail: 'The terrain assignment’s own land',
  site: FORT_COLLINS,
};

function squareAt({ latitude, longitude }: Position): Site {
  return { latitude, longitude, extent: EXTENT.usual, cells: CELLS.usual };
}

function foundTown(town: Town): Found[] {
  const { name, area, population } = town;
  const size = population > 0 ? `${withCommas(population)} people` : positionText(town);
  const detail = `${[area.region, area.country].filter(Boolean).join(', ')} · ${size}`;
  const own = { name, detail, site: squareAt(town) };
  return isFortCollins(town) ? [PRESET, own] : [own];
}

async function search(text: string): Promise<Results> {
  if (text.trim() === '') return { found: [PRESET] };
  const position = readPosition(text);
  if (position) {
    checkCovered(position);
    const meant = { name: positionText(position), detail: 'Coordinates', site: squareAt(position) };
    return { found: [meant], meant };
  }
  const { named, suggested } = await findTowns(text);
  const found = suggested.slice(0, MOST_SHOWN).flatMap(foundTown);
  const meant = named.length === 1 ? found[0] : undefined;
  if (suggested.length > MOST_SHOWN) {
    return {
      found,
      meant,
      remark: 'There are more: go on typing, or add the region or the country.',
    };
  }
  if (found.length > 0) return { found, meant };
  const { leastPopulation } = await import('../../../../places/townList.ts');
  const limit = leastPopulation
    ? ` This file lists those of ${withCommas(leastPopulation)} people or more.`
    : '';
  return {
    found,
    remark: `No such town is listed.${limit} Try its English or its local name, or paste its coordinates from a map.`,
  };
}

function searchSafely(text: string): Promise<Results> {
  return search(text).catch((error: unknown) => ({
    found: [],
    remark: isMissingPart(error) ? NO_LIST : sentence(messageOf(error)),
  }));
}

interface PlaceSearchProps {
  readonly text: string;
  readonly onText: (text: string) => void;
  readonly onChoose: (found: Found) => void;
}

export function PlaceSearch({ text, onText, onChoose }: PlaceSearchProps): ReactNode {
  const [results, setResults] = useState<Results & { text: string }>({ text: '', found: [PRESET] });
  const form = useRef<HTMLFormElement>(null);
  // After the dialog has opened, which puts the focus on its Close button.
  useEffect(() => form.current?.querySelector('input')?.focus(), []);
  useEffect(() => {
    let wanted = true;
    void searchSafely(text).then((next) => wanted && setResults({ ...next, text }));
    return () => void (wanted = false);
  }, [text]);

  async function submit(): Promise<void> {
    const next = await searchSafely(text);
    if (next.meant) return onChoose(next.meant);
    flushSync(() => setResults({ ...next, text }));
    form.current?.querySelector('button')?.focus();
  }

  const current = results.text === text;
  return (
    <Form ref={form} className="place-search stack" onSubmit={() => void submit()}>
      <TextField
        label="Town or coordinates"
        value={text}
        placeholder="Estes Park, or 40.377, -105.522"
        onChange={onText}
        spellCheck={false}
      />
      <div className="place-results">
        <ul aria-label="Places found" aria-busy={!current}>
          {results.found.map((found, index) => (
            <li key={index}>
              <button type="button" onClick={() => onChoose(found)}>
                <strong>{found.name}</strong> <span className="muted">{found.detail}</span>
              </button>
            </li>
          ))}
        </ul>
        <p role="status">{current ? results.remark : 'Searching…'}</p>
      </div>
      <p className="hint">What you type is not sent anywhere. {TOWNS_CREDIT}.</p>
    </Form>
  );
}
