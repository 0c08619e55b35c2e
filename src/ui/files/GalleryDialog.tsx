import { type ReactNode, useState } from 'react';
import * as z from 'zod';
import { Dialog } from '../../kit/Dialog.tsx';
import type { DialogProps } from '../../kit/dialogs.tsx';
import { Segmented } from '../../kit/inputs.tsx';
import { MissingPart } from '../../kit/parts.tsx';
import { TABS } from '../../labs/views.ts';
import { useStore } from '../../store/store.ts';
import { GALLERY, galleryWork } from './gallery.ts';
import { showWork } from './showWork.ts';
import { useJob } from './useJob.tsx';
import { useLoaded } from './useLoaded.ts';

const EXPERIMENTS = 'experiment';

const CARD = z.object({
  lab: z.string(),
  title: z.string().optional(),
  description: z.string().optional(),
  panes: z.array(z.unknown()).optional(),
  experiment: z.unknown().optional(),
});

type Card = z.infer<typeof CARD> & { readonly name: string };

function loadCards(): Promise<Card[]> {
  return Promise.all(
    Array.from(GALLERY, async ([name, load]) => ({ ...CARD.parse(await load()), name })),
  );
}

function shelfOf({ lab, experiment }: Card): string {
  return experiment ? EXPERIMENTS : lab;
}

function tagOf({ lab, experiment, panes = [] }: Card): string | undefined {
  if (experiment) return TABS.find(({ name }) => name === lab)?.title;
  return panes.length > 1 ? `${panes.length} panes` : undefined;
}

function GalleryCard({ card, onOpen }: { card: Card; onOpen: () => void }): ReactNode {
  const tag = tagOf(card);
  return (
    <li className="gallery-card">
      <div className="thumbnail">
        <img
          src={`thumbnails/${card.name}.webp`}
          alt=""
          loading="lazy"
          onError={({ currentTarget }) => (currentTarget.hidden = true)}
        />
      </div>
      <h3>
        <button type="button" onClick={onOpen}>
          {card.title ?? card.name}
        </button>
        {tag && <span className="tag">{tag}</span>}
      </h3>
      <p className="hint">{card.description}</p>
    </li>
  );
}

export default function GalleryDialog({ onClose }: DialogProps): ReactNode {
  const { value: cards, error } = useLoaded(loadCards);
  const [shelf, setShelf] = useState(() => {
    const { experiment, active } = useStore.getState();
    return experiment ? EXPERIMENTS : active;
  });
  const job = useJob();

  const shelves = [
    ...TABS.map(({ name, title }) => ({ value: name, label: title })),
    { value: EXPERIMENTS, label: 'Experiments' },
  ];
  const open = (name: string): void =>
    job.start(async () => {
      showWork(await galleryWork(name), { run: true });
      onClose();
    });
  return (
    <Dialog wide title="Gallery" onClose={onClose}>
      <div className="gallery-shelves">
        <Segmented label="Show" value={shelf} choices={shelves} onChange={setShelf} />
      </div>
      {error ? <MissingPart /> : job.problem}
      <ul className="gallery" aria-busy={!cards && !error}>
        {cards
          ?.filter((card) => shelfOf(card) === shelf)
          .map((card) => (
            <GalleryCard key={card.name} card={card} onOpen={() => open(card.name)} />
          ))}
      </ul>
    </Dialog>
  );
}
