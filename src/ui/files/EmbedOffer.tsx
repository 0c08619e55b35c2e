import { CodeXml } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { embedSnippet, type Shown } from '../../files/embed.ts';
import { hasLesson } from '../../kit/panes.ts';
import { activeSlot } from '../../store/store.ts';
import { ShownChooser } from '../present/ShownChooser.tsx';
import { CopyBox } from './CopyBox.tsx';
import { Offer } from './Offer.tsx';

interface EmbedOfferProps {
  readonly site: string;
  readonly fragment: string;
  readonly title: string;
}

function shownAtFirst(): Shown {
  const lesson = hasLesson(activeSlot());
  return { sliders: [], readouts: [], actions: false, chart: false, lesson };
}

export function EmbedOffer({ site, fragment, title }: EmbedOfferProps): ReactNode {
  const [shown, setShown] = useState(shownAtFirst);
  return (
    <Offer
      icon={CodeXml}
      title="In a course page"
      detail="An iframe with the world, the play controls and whatever else you choose."
    >
      <ShownChooser shown={shown} onChange={setShown} />
      <CopyBox name="snippet" text={embedSnippet(site, fragment, title, shown)} />
    </Offer>
  );
}
