// What can be put on fetched land as it opens.
import type { Choice } from '../../../../core/params/fields.ts';
import { placeScenario } from '../../../../files/placeScenario.ts';
import type { FetchedLand } from '../../../../places/land.ts';
import { openSaved } from '../../../../store/documents.ts';
import { clearRefusal, notify } from '../../../../store/notices.ts';
import { activeSlot } from '../../../../store/store.ts';
import { adopt } from '../../model/files.ts';
import type { TerrainWorld } from '../../model/world.ts';

export type Start = 'flood' | 'disaster' | 'current';

export const STARTS: readonly Choice<Start>[] = [
  { value: 'flood', label: 'Flood', help: 'A storm of 50 mm in an hour, on all the land.' },
  { value: 'disaster', label: 'Disaster', help: "The assignment's fire and spring." },
  { value: 'current', label: 'My flows', help: 'The flows on show, where they fit.' },
];

const STORM = { kind: 'flood', name: 'Storm', rain: 50, duration: 60 };
/** Steps a second, as in the gallery. */
const DISASTER_SPEED = 30;

/** Opens the land as new work, which Undo takes back. */
export function openLand(land: FetchedLand, name: string, start: Start, shown: TerrainWorld): void {
  const { seed, programs, speed } = activeSlot().document;
  const kept = start === 'current' ? adopt(land.grid, name, shown.params, shown.rules) : undefined;
  const parts = {
    flood: { params: { flows: [STORM] } },
    disaster: { speed: DISASTER_SPEED },
    current: { params: kept?.params, programs, speed },
  }[start];
  openSaved({ document: placeScenario(land, { name, seed, ...parts }), tick: 0 });
  clearRefusal();
  const notes = [...land.notes, ...(kept?.notes ?? [])];
  if (notes.length > 0) notify('info', notes.join(' '));
}
