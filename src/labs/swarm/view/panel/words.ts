import { rounded, withCommas } from '../../../../core/numbers.ts';
import { counted } from '../../../../core/words.ts';
import { INSECT_KINDS, type InsectKind } from '../../model/elements/groups.ts';
import { hasDrones, measure } from '../../model/metrics.ts';
import type { Element } from '../../model/params.ts';
import type { SwarmWorld } from '../../model/world.ts';

export function detailOf(element: Element): string | undefined {
  if (element.kind === 'swarm') return counted(element.drones, 'drone');
  if (element.kind === 'flower') return counted(element.points.length, 'corner');
  return element.count === 1 ? undefined : `× ${withCommas(element.count)}`;
}

export interface Tally {
  readonly kind: InsectKind | 'flower';
  readonly count: number;
  /** The first few that are in use. */
  readonly colors: readonly string[];
}

const MOST_COLORS = 5;

/** What the world holds, by kind. */
export function census({ groups, params }: Pick<SwarmWorld, 'groups' | 'params'>): Tally[] {
  const kinds = [...INSECT_KINDS, 'flower' as const];
  const tallies = kinds.map((kind) => ({ kind, count: 0, colors: new Array<string>() }));
  function add(kind: Tally['kind'], color: string, count: number): void {
    const tally = tallies[kinds.indexOf(kind)];
    const { colors } = tally;
    tally.count += count;
    if (count > 0 && colors.length < MOST_COLORS && !colors.includes(color)) colors.push(color);
  }
  for (const { kind, color, first, end } of groups) add(kind, color, end - first);
  for (const element of params.elements) {
    if (element.kind === 'flower') add(element.kind, element.color, 1);
  }
  return tallies.filter(({ count }) => count > 0);
}

export function badge(world: SwarmWorld): string {
  const { spread, insects } = measure(world);
  return spread > 0 ? `spread ${rounded(spread)} px` : counted(insects, 'insect');
}

export function summarise(world: SwarmWorld): string {
  const { width, height } = world.params;
  const parts = census(world).map(({ kind, count }) => counted(count, kind));
  const contents = new Intl.ListFormat('en-GB').format(parts) || 'nothing';
  const { spread } = measure(world);
  const [who, from] = hasDrones(world) ? ['a drone', 'queen'] : ['an insect', 'starting point'];
  const apart =
    spread > 0 ? ` On average ${who} is ${rounded(spread)} pixels from its ${from}.` : '';
  return `A field of ${width} by ${height} pixels holds ${contents}.${apart}`;
}
