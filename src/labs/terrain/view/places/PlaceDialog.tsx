import './placeDialog.css';
import { type ReactNode, useState } from 'react';
import { Dialog } from '../../../../kit/Dialog.tsx';
import type { DialogProps } from '../../../../kit/dialogs.tsx';
import type { RunProps } from '../../../../kit/labView.ts';
import type { TerrainWorld } from '../../model/world.ts';
import { ExtentChooser } from './ExtentChooser.tsx';
import { type Found, PlaceSearch } from './PlaceSearch.tsx';
import { openLand } from './starts.ts';

export default function PlaceDialog({
  run,
  onClose,
}: RunProps<TerrainWorld> & DialogProps): ReactNode {
  const [text, setText] = useState('');
  const [found, setFound] = useState<Found>();
  return (
    <Dialog title="Choose a place" onClose={onClose}>
      {found ? (
        <ExtentChooser
          found={found}
          onBack={() => setFound(undefined)}
          onLand={(land, start) => {
            openLand(land, found.name, start, run.world);
            onClose();
          }}
        />
      ) : (
        <PlaceSearch text={text} onText={setText} onChoose={setFound} />
      )}
    </Dialog>
  );
}
