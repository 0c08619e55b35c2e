import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applySettings } from '../../../src/core/params/params.ts';
import { validate } from '../../../src/core/params/validate.ts';
import { groupsOf } from '../../../src/labs/swarm/model/elements/groups.ts';
import { swarm } from '../../../src/labs/swarm/model/index.ts';
import { changesOf, documentsOf, unlessRefused } from '../arbitraries.ts';
import { effort } from '../../support/effort.ts';

/** Each group's insects, stream and hold, by its key. */
function contents(world) {
  const words = world.streams.length / world.groups.length;
  return new Map(
    world.groups.map(({ key, first, end }, at) => [
      key,
      {
        poses: Array.from(world.x.subarray(first, end), (x, member) => [
          x,
          world.y[first + member],
          world.dx[first + member],
          world.dy[first + member],
        ]),
        stream: world.streams.slice(at * words, (at + 1) * words),
        hold: world.holds[at],
      },
    ]),
  );
}

test('an edit leaves the other insects as they were, and starts new groups as a new world does', () => {
  fc.assert(
    fc.property(
      documentsOf(swarm),
      fc.array(changesOf(swarm), { minLength: 6 }),
      ({ seed, panes }, changes) => {
        const world = swarm.create({ params: panes[0].setup.params, seed, assets: {} });
        for (const change of changes) {
          swarm.step(world, 1);
          if ('act' in change) {
            unlessRefused(() =>
              swarm.actions.apply(world, validate(swarm.actions.schema, change.act)),
            );
            continue;
          }
          const params = unlessRefused(() => applySettings(swarm, world.params, change.set));
          if (!params) continue;
          const before = contents(world);
          const fresh = contents(swarm.create({ params, seed, assets: {} }));
          swarm.setParams(world, params);
          expect(world.groups).toEqual(groupsOf(world.kinds, params.elements));
          for (const [key, now] of contents(world)) {
            const expected = before.get(key) ?? fresh.get(key);
            const kept = Math.min(now.poses.length, expected.poses.length);
            expect(now.poses.slice(0, kept)).toEqual(expected.poses.slice(0, kept));
            expect(now.hold).toBe(expected.hold);
            // Newcomers draw their poses from the stream.
            if (now.poses.length === kept) expect(now.stream).toEqual(expected.stream);
          }
        }
      },
    ),
    effort(200),
  );
});

test("a change of one element's speed keeps the arrays and the other groups", () => {
  const params = validate(swarm.params, {
    elements: [{ kind: 'bee' }, { kind: 'bee' }, { kind: 'swarm' }],
  });
  const world = swarm.create({ params, seed: 1, assets: {} });
  const { x, groups } = world;
  swarm.setParams(world, applySettings(swarm, params, { 'elements.1.speed': 7 }));
  expect(world.x).toBe(x);
  expect(world.groups.map((group, at) => group === groups[at])).toEqual([true, false, true, true]);
  expect(world.groups[1].traits.speed).toBe(7);
});
