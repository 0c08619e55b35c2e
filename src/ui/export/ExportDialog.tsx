import { type ReactNode, useEffect, useState } from 'react';
import { Dialog } from '../../kit/Dialog.tsx';
import type { DialogProps } from '../../kit/dialogs.tsx';
import type { LabView } from '../../kit/labView.ts';
import { loadView } from '../../labs/views.ts';
import { notifyError } from '../../store/notices.ts';
import { useSlot } from '../../store/store.ts';
import { LabFormats } from '../files/LabFormats.tsx';
import { useJob } from '../files/useJob.tsx';
import { ChartOffer } from './ChartOffer.tsx';
import { framePicture } from './picture.ts';
import { PictureOffer } from './PictureOffer.tsx';
import { VideoOffer } from './VideoOffer.tsx';

export default function ExportDialog({ onClose }: DialogProps): ReactNode {
  const slot = useSlot((whole) => whole);
  const { lab } = slot.document;
  const [view, setView] = useState<LabView>();
  const job = useJob();
  useEffect(() => void loadView(lab).then(setView, notifyError), [lab]);
  const picture = view && framePicture(slot, view);
  return (
    <Dialog title="Export" onClose={onClose}>
      {picture && <PictureOffer picture={picture} job={job} />}
      <ChartOffer job={job} />
      {picture && <VideoOffer picture={picture} job={job} />}
      <LabFormats save={(task) => job.start(task)} />
      {job.problem}
    </Dialog>
  );
}
