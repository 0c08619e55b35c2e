import { type Field, fieldTree } from '../../core/params/params.ts';
import { pathName } from '../../core/params/pathNames.ts';
import { readEmbedQuery, type Shown } from '../../files/embed.ts';
import type { LabSlot } from '../../store/store.ts';
import { shownMetrics } from '../dock/chartData.ts';
import { leafFields, programGroups } from '../parameterLists.ts';

/** Entries of a list whose parameters are offered. Others can be typed into an embed's snippet. */
const ENTRIES_OFFERED = 8;
/** Sliders, and likewise readouts, that a presentation starts with. */
const AT_FIRST = 3;

/** The view option that holds what a presentation shows, written as an embed's query. */
export const PRESENTED = 'presented';

function parameters({ session, params }: LabSlot): Field[] {
  const own = fieldTree(session.lab, params[0])
    .children()
    .flatMap((field) => (field.path === 'programs' ? [] : [...leafFields(field, ENTRIES_OFFERED)]))
    .filter(({ info, value }) => info && info.control !== 'custom' && value !== undefined);
  const all = [...programGroups(session.lab, params).flatMap((group) => group.children()), ...own];
  return all.toSorted((a, b) => Number(a.restart) - Number(b.restart));
}

/** Every parameter that has a control, with those that restart the run last. */
export function parameterChoices(slot: LabSlot): { value: string; label: string }[] {
  return parameters(slot).map(({ path }) => ({
    value: path,
    label: pathName(slot.session.lab, slot.params[0], path),
  }));
}

/** What the user chose to present, or else the first few live sliders and readouts, and the chart. */
export function presented(slot: LabSlot): Shown {
  const chosen = readEmbedQuery(String(slot.options[PRESENTED] ?? ''));
  if (chosen) return chosen;
  const live = parameters(slot).filter(
    ({ info, restart }) => info?.control === 'number' && !restart,
  );
  return {
    sliders: live.slice(0, AT_FIRST).map(({ path }) => path),
    readouts: shownMetrics(slot)
      .slice(0, AT_FIRST)
      .map(({ name }) => name),
    actions: true,
    chart: true,
    lesson: true,
  };
}
