import type { LabDocument, Pane } from '../../core/document/document.ts';
import { modelPanes } from './putModel.ts';

/** An event with several settings may lose only some. */
function scheduled({ events }: Pane): number {
  return events.reduce(
    (sum, event) => sum + ('set' in event ? Object.keys(event.set).length : 1),
    0,
  );
}

function placed({ setup }: Pane): number {
  return setup.placements.length;
}

/** What to tell a user whose new code has cost the run an event or a placement. */
export function droppedByCode(before: LabDocument, after: LabDocument): string | undefined {
  const [earlier, later] = [modelPanes(before), modelPanes(after)];
  const loses = (count: (pane: Pane) => number): boolean =>
    earlier.some((pane, index) => count(later[index]) < count(pane));
  const lost = [loses(scheduled) && 'scheduled', loses(placed) && 'placed'].filter(Boolean);
  if (lost.length === 0) return undefined;
  return `Something that you ${lost.join(' or ')} no longer fits the code. Undo brings it back.`;
}
