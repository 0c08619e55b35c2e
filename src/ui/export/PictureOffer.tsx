import { Image } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { withCommas } from '../../core/numbers.ts';
import { fileName } from '../../files/names.ts';
import { Button } from '../../kit/Button.tsx';
import { Segmented } from '../../kit/inputs.tsx';
import { activeSlot } from '../../store/store.ts';
import { download } from '../files/download.ts';
import { Offer } from '../files/Offer.tsx';
import type { Job } from '../files/useJob.tsx';
import { type Picture, picturePng } from './picture.ts';

const SCALES = ['1', '2', '3', '4'].map((value) => ({ value, label: `${value}×` }));

export function PictureOffer({ picture, job }: { picture: Picture; job: Job }): ReactNode {
  const [scale, setScale] = useState('2');
  const size = [picture.width, picture.height].map((side) => withCommas(side * Number(scale)));

  async function save(): Promise<void> {
    const slot = activeSlot();
    const name = fileName(slot.document.title, `-step-${slot.session.tick}.png`);
    download(await picturePng(picture, slot, Number(scale)), name);
  }
  return (
    <Offer
      icon={Image}
      title="The view"
      detail={`${picture.panels.length > 1 ? 'Every pane' : 'The world'} as it is framed now, ${picture.beside ? 'with the view beside it, ' : ''}at ${size.join(' × ')} pixels.`}
    >
      <div className="button-row">
        <Segmented label="Scale" value={scale} choices={SCALES} onChange={setScale} />
        <Button onClick={() => job.start(save)}>Save PNG</Button>
      </div>
    </Offer>
  );
}
