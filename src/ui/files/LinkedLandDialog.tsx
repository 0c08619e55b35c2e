import { type ReactNode, useState } from 'react';
import type { Assets } from '../../core/lab.ts';
import type { State } from '../../core/state/state.ts';
import { positionText } from '../../elevation/facts.ts';
import { changedKeys, type Places } from '../../files/linkedPlaces.ts';
import { Alert } from '../../kit/Alert.tsx';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import type { DialogProps } from '../../kit/dialogs.tsx';
import { TileSource } from '../../kit/places/TileSource.tsx';
import { useTiles } from '../../kit/places/useTiles.tsx';
import { landOf } from '../../places/land.ts';
import { FORT_COLLINS, type Site } from '../../places/site.ts';
import { embedding } from '../embed.ts';

export interface LinkedLandProps {
  readonly places: Places;
  readonly onFetched: (land: Assets) => void;
  readonly onClose?: () => void;
}

const TITLE = 'Fetch this link’s land?';

function siteText(site: Site): string {
  return site === FORT_COLLINS ? 'Fort Collins' : `${site.extent} km round ${positionText(site)}`;
}

export default function LinkedLandDialog(props: LinkedLandProps & DialogProps): ReactNode {
  const { places, onFetched, onClose } = props;
  const job = useTiles();
  const [changed, setChanged] = useState<{ land: Assets; notes: string[] }>();
  const embedded = embedding() !== undefined;

  function fetchAll(): void {
    setChanged(undefined);
    job.start(async (survey) => {
      const land: Record<string, State> = {};
      const notes: string[] = [];
      for (const [key, { site, belowZero }] of Object.entries(places)) {
        const fetched = landOf(await survey(site), belowZero);
        land[key] = fetched.asset;
        notes.push(...fetched.notes);
      }
      if (changedKeys(land).length > 0) setChanged({ land, notes });
      else onFetched(land);
    }, changed !== undefined);
  }

  const sites = Object.values(places).map(({ site }) => siteText(site));
  const body = (
    <>
      <p>This link holds a place, but not its heights: {sites.join('; ')}.</p>
      <TileSource stored={!embedded} />
      {job.status}
      {changed && (
        <Alert>
          The heights have changed since this link was made, or this server has others, so the
          results may differ from its own. {changed.notes.join(' ')} For the very same run, ask for
          it as a file.
        </Alert>
      )}
      <div className="button-row">
        <Button
          variant={changed ? 'plain' : 'primary'}
          aria-disabled={job.busy}
          onClick={job.busy ? undefined : fetchAll}
        >
          {job.failed || changed ? 'Try again' : 'Fetch the heights'}
        </Button>
        {changed && (
          <Button variant="primary" onClick={() => onFetched(changed.land)}>
            Open on these heights
          </Button>
        )}
        {!embedded && <Button onClick={onClose}>Cancel</Button>}
      </div>
    </>
  );
  return embedded ? (
    <section className="asking-in-frame stack" aria-label={TITLE}>
      <h2>{TITLE}</h2>
      {body}
    </section>
  ) : (
    <Dialog title={TITLE} onClose={onClose}>
      {body}
    </Dialog>
  );
}
