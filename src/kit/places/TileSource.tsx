import type { ReactNode } from 'react';
import { messageOf } from '../../core/errors.ts';
import { PROVIDERS, tileHost, TILES_CREDIT, USUAL_TILES } from '../../places/service.ts';
import { prefer, usePreferences } from '../../store/preferences.ts';
import { TextField } from '../forms.tsx';
import { sentence } from './useTiles.tsx';

function hostSentence(tiles: string): ReactNode {
  try {
    const host = tileHost(tiles.trim() || USUAL_TILES);
    return (
      <>
        The heights are fetched from <strong>{host}</strong>, which learns the area that you ask
        for.
      </>
    );
  } catch (error) {
    return <span className="problem">{sentence(messageOf(error))}</span>;
  }
}

/** Names the server before anything is fetched from it, and lets the user choose another. */
export function TileSource({ stored = true }: { readonly stored?: boolean }): ReactNode {
  const tiles = usePreferences((preferences) => preferences.tiles);
  const set = stored ? prefer : usePreferences.setState;
  return (
    <div className="tile-source stack">
      <p className="hint">
        {hostSentence(tiles)} {TILES_CREDIT}.
      </p>
      <details>
        <summary>Server and credits</summary>
        <div className="stack">
          <TextField
            label="Address of the tiles"
            inputMode="url"
            value={tiles}
            placeholder={USUAL_TILES}
            onChange={(typed) => set({ tiles: typed })}
            spellCheck={false}
          />
          <p className="hint">
            Any server of Terrarium tiles that other sites may read (CORS). Leave it empty for the
            usual one.
          </p>
          <p className="hint">{PROVIDERS.join('; ')}.</p>
        </div>
      </details>
    </div>
  );
}
