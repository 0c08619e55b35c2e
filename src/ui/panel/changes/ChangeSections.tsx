import { Plus, X } from 'lucide-react';
import { type ReactNode, Suspense, useState } from 'react';
import { IconButton } from '../../../kit/Button.tsx';
import { lazyPart } from '../../../kit/parts.tsx';
import { Section } from '../../../kit/Section.tsx';
import { useSlot } from '../../../store/store.ts';

const Placements = lazyPart<object>(() => import('./Placements.tsx'));
const EventList = lazyPart<object>(() => import('./EventList.tsx'));
const NewEvent = lazyPart(() => import('./NewEvent.tsx'));

/** What was placed by hand, and what the scenario schedules. Each list loads once it has a row. */
export function ChangeSections(): ReactNode {
  const [adding, setAdding] = useState(false);
  const anyEvents = useSlot(({ document }) =>
    document.panes.some(({ events }) => events.length > 0),
  );
  const anyPlacements = useSlot(({ document }) =>
    document.panes.some(
      ({ setup, edits }) => setup.placements.length > 0 || edits.some((edit) => 'act' in edit),
    ),
  );
  return (
    <>
      <Suspense>{anyPlacements && <Placements />}</Suspense>
      <Section
        title="Events"
        actions={
          <IconButton
            icon={adding ? X : Plus}
            label={adding ? 'Close the new event' : 'Add an event'}
            onClick={() => setAdding(!adding)}
          />
        }
      >
        <Suspense>{anyEvents && <EventList />}</Suspense>
        <Suspense>{adding && <NewEvent onDone={() => setAdding(false)} />}</Suspense>
      </Section>
    </>
  );
}
