import type { ComponentType, ReactNode } from 'react';
import { create } from 'zustand';
import { isMissingPart } from '../core/errors.ts';
import { notifyError } from '../store/notices.ts';
import { Dialog } from './Dialog.tsx';
import { MissingPart } from './parts.tsx';

export interface DialogProps {
  readonly onClose: () => void;
}

interface DialogControls<Props> {
  /** Replaces any other dialog. If this one is open already, it takes the new props. */
  readonly show: (props: Props) => void;
  /** Does nothing if another dialog has replaced this one. */
  readonly close: () => void;
}

/** The one dialog that is open. `owner` is set first, and `element` once its code has loaded. */
const useOpenDialog = create<{ owner?: object; element?: ReactNode }>(() => ({}));

export function closeAnyDialog(): void {
  useOpenDialog.setState({}, true);
}

export function OpenDialog(): ReactNode {
  return useOpenDialog(({ element }) => element);
}

function MissingDialog({ onClose }: DialogProps): ReactNode {
  return (
    <Dialog title="Not loaded" onClose={onClose}>
      <MissingPart />
    </Dialog>
  );
}

/** A dialog whose code is fetched when it is first shown. */
export function lazyDialog<Props extends object = object>(
  load: () => Promise<{ default: ComponentType<NoInfer<Props> & DialogProps> }>,
): DialogControls<Props> {
  const isWanted = (): boolean => useOpenDialog.getState().owner === load;

  function close(): void {
    if (isWanted()) closeAnyDialog();
  }

  async function show(props: Props): Promise<void> {
    if (!isWanted()) useOpenDialog.setState({ owner: load }, true);
    const { default: Shown } = await load().catch((error: unknown) => {
      if (isMissingPart(error)) return { default: MissingDialog };
      throw error;
    });
    if (isWanted()) useOpenDialog.setState({ element: <Shown onClose={close} {...props} /> });
  }
  return { show: (props) => void show(props).catch(notifyError), close };
}
