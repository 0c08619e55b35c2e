import { FilePlus } from 'lucide-react';
import { type ReactNode, useCallback, useState } from 'react';
import * as z from 'zod';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import type { DialogProps } from '../../kit/dialogs.tsx';
import { Segmented } from '../../kit/inputs.tsx';
import { MissingPart } from '../../kit/parts.tsx';
import { useJob } from '../../kit/useJob.tsx';
import { useLoaded } from '../../kit/useLoaded.ts';
import { MODELS } from '../../labs/models.ts';
import { TABS } from '../../labs/views.ts';
import { useStore } from '../../store/store.ts';
import { pictureUrl } from '../standalone.ts';
import { GALLERY, galleryWork } from './gallery.ts';
import { showWork } from './showWork.ts';

const EXPERIMENTS = 'experiment';

function namesOn(shelf: string): string[] {
  return [...GALLERY.keys()].filter((name) => name.startsWith(`${shelf}-`));
}

const SHELVES = [
  ...TABS.map(({ name, title }) => ({ value: name, label: title })),
  { value: EXPERIMENTS, label: 'Experiments' },
  { value: 'lesson', label: 'Lessons' },
  { value: 'challenge', label: 'Challenges' },
].filter(({ value }) => namesOn(value).length > 0);

const CARD = z.object({
  lab: z.string(),
  title: z.string().optional(),
  description: z.string().optional(),
  panes: z.array(z.unknown()).optional(),
});

type Card = z.infer<typeof CARD> & { readonly name: string };

function loadCards(shelf: string): Promise<Card[]> {
  return Promise.all(
    namesOn(shelf).map(async (name) => ({ ...CARD.parse(await GALLERY.get(name)?.()), name })),
  );
}

function tagOf({ name, lab, panes = [] }: Card): string | undefined {
  if (!name.startsWith(`${lab}-`)) return TABS.find((tab) => tab.name === lab)?.title;
  return panes.length > 1 ? `${panes.length} panes` : undefined;
}

function GalleryCard({ card, onOpen }: { card: Card; onOpen: () => void }): ReactNode {
  const tag = tagOf(card);
  return (
    <li className="gallery-card">
      <div className="thumbnail">
        <img
          src={pictureUrl(`thumbnails/${card.name}.webp`)}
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
  const [shelf, setShelf] = useState(() => {
    const { experiment, active } = useStore.getState();
    return experiment ? EXPERIMENTS : active;
  });
  const { value, error } = useLoaded(useCallback(() => loadCards(shelf), [shelf]));
  // The last shelf's cards stay in `value` until this one's have come.
  const cards = value?.[0].name.startsWith(`${shelf}-`) ? value : undefined;
  const job = useJob();

  const open = (name: string): void =>
    job.start(async () => {
      showWork(await galleryWork(name), { run: true });
      onClose();
    });
  const startModel = (): void =>
    job.start(async () => {
      const { newModel } = await import('../code/openProgram.ts');
      onClose();
      await newModel();
    });
  return (
    <Dialog wide title="Gallery" onClose={onClose}>
      <div className="gallery-shelves">
        <Segmented label="Show" value={shelf} choices={SHELVES} onChange={setShelf} />
      </div>
      {shelf === MODELS && (
        <p className="gallery-start spread">
          <span className="muted">Each is a short program that you can read and change.</span>
          <Button icon={FilePlus} onClick={startModel}>
            New model
          </Button>
        </p>
      )}
      {error ? <MissingPart /> : job.problem}
      <ul className="gallery" aria-busy={!cards && !error}>
        {cards?.map((card) => (
          <GalleryCard key={card.name} card={card} onOpen={() => open(card.name)} />
        ))}
      </ul>
    </Dialog>
  );
}
