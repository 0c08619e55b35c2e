// Puts together all the names that one program can reach.
import { type Context, membersOf, type Value } from '../check/context.ts';
import { Mistake } from '../errors.ts';
import type { Host } from '../host.ts';
import { MAX_KINDS } from '../limits.ts';
import type { Outline } from '../parse/outline.ts';
import { installKind } from './agents.ts';
import { declaring, EVERYWHERE } from './everywhere.ts';
import { cellOwner, gridValue } from './grid.ts';
import { installHost } from './hosted.ts';
import type { Owner } from './owners.ts';
import { STANDARD_MEMBERS, standardGlobals } from './standard.ts';

export interface World {
  readonly host: Host | undefined;
  /** A rule's agent first, or a model's grid. */
  readonly owners: readonly Owner[];
  /** What the name of a model's grid or kind stands for. */
  readonly values: ReadonlyMap<string, Value>;
}

export const MODEL_GLOBALS = membersOf({
  grid: declaring(
    'const world = grid({ width: 50, height: 50 });',
    '(size: { width: number; height: number; wrap?: boolean }, fields?: object): Grid',
    "The model's grid, with the starting values of each cell's fields.",
  ),
  agents: declaring(
    'const sheep = agents({ energy: 5 });',
    '(fields?: object): Kind<Agent>',
    "A kind of agent, with the starting values of each one's fields.",
  ),
});

export function installWorld(c: Context, { items }: Outline, host: Host | undefined): World {
  for (const [sort, members] of Object.entries(STANDARD_MEMBERS))
    c.standardMembers.set(sort, members);
  for (const table of [standardGlobals(c), EVERYWHERE, host ? [] : MODEL_GLOBALS]) {
    for (const [name, member] of table) c.globals.set(name, member);
  }
  if (host) return { host, owners: installHost(c, host), values: new Map() };

  c.isModel = true;
  const [grid, second] = items.flatMap((item) => (item.sort === 'grid' ? [item.id] : []));
  if (second)
    throw new Mistake(
      second,
      'A model has one grid. For another layer, give its cells another field.',
    );
  if (!grid) {
    throw new Mistake(
      { start: 0, end: 0 },
      "A rule starts with its lab, as in `export const lab = 'robots';`. A model needs a grid, as in `const world = grid({ width: 50, height: 50 });`.",
    );
  }
  const owners = [cellOwner(grid.name)];
  const values = new Map([[grid.name, gridValue(c, owners[0])]]);
  for (const item of items) {
    if (item.sort !== 'agents') continue;
    if (owners.length > MAX_KINDS)
      throw new Mistake(item.id, `A model can have up to ${MAX_KINDS} kinds of agent.`);
    const [owner, value] = installKind(c, item.id.name, owners.length);
    owners.push(owner);
    values.set(item.id.name, value);
  }
  return { host, owners, values };
}
