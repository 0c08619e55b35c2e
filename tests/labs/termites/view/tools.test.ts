import { describe, expect, it } from 'vitest';
import { copyWorld } from '../../../support/worlds.ts';
import { termites } from '../../../../src/labs/termites/model/index.ts';
import view from '../../../../src/labs/termites/view/index.ts';
import { PALETTES } from '../../../../src/labs/termites/view/colors.ts';
import { pick } from '../../../../src/labs/termites/view/inspect.ts';
import { setOption } from '../../../../src/store/looking.ts';
import { restart, setParam } from '../../../../src/store/revisions.ts';
import { goTo, openFresh } from '../../../store/support.ts';
import { dragTool, firstWorld } from '../../tools.ts';
import { act, bare, chipsIn, make, plain, set } from '../support.ts';

const drop = (kind, x, y, count = 1) => ({ type: 'drop', kind, x, y, count });

function open() {
  const placements = [5, 15].flatMap((x) => [
    drop('termites', x, 5, 3),
    drop('predators', x, 6, 2),
    { type: 'paint', x, y: 4 },
  ]);
  openFresh({ lab: 'termites', params: { chips: 0, termites: 0 }, placements });
}

describe('the eraser', () => {
  it.each([0, 10])('takes nothing from a number that is set after it, at step %i', (tick) => {
    open();
    goTo(tick);
    dragTool(view, 'erase', [[20, 15]], { radius: 50 });
    setParam('termites', 200);
    const expected = { alive: 200, hunting: 0, piles: 0 };
    expect(termites.measure(firstWorld())).toMatchObject(expected);
    restart();
    expect(termites.measure(firstWorld())).toMatchObject(expected);
  });

  it.each([
    [undefined, { alive: 3, hunting: 2, piles: 1 }],
    ['chips', { alive: 6, hunting: 4, piles: 1 }],
    ['termites', { alive: 3, hunting: 4, piles: 2 }],
    ['predators', { alive: 6, hunting: 2, piles: 2 }],
  ])('set to %s clears that under the brush, also after Restart', (choice, left) => {
    open();
    if (choice) setOption('erases', choice);
    dragTool(
      view,
      'erase',
      [
        [1, 5],
        [9, 5],
      ],
      { radius: 2 },
    );
    expect(termites.measure(firstWorld())).toMatchObject({ ...left, eaten: 0 });
    goTo(10);
    restart();
    expect(termites.measure(firstWorld())).toMatchObject(left);
  });

  it.each(['stack', 'spread'])(
    'leaves the chips of the termites that it takes, under %s',
    (rule) => {
      const world = make({ rule, termites: 200 });
      termites.step(world, 50);
      const isUnder = ({ x, y }) => Math.hypot(x - 20, y - 15) <= 10;
      const before = plain(world).termites;
      expect(before.some((each) => each.carrying && isUnder(each))).toBe(true);
      act(world, { type: 'remove', what: ['termites'], x: 20, y: 15, radius: 10 });
      expect(plain(world).termites).toEqual(before.filter((each) => !isUnder(each)));
      expect(chipsIn(world)).toBe(400);
    },
  );
});

it('picks no termite that the picture hides', () => {
  open();
  const picked = () => view.pick(firstWorld(), { x: 5.5, y: 5.2 }, 0.1).title;
  expect(picked()).toBe('Termite 1');
  setOption('showTermites', false);
  expect(picked()).toBe('Patch 5, 5');
  setOption('display', 'text');
  expect(picked()).toBe('Termite 1');
});

describe('an agent that is gone', () => {
  /** On two patches, a predator that starts with termites eats one in each step, oldest first. */
  function hunt() {
    const world = bare(2, 1);
    const subjects = [1, 2, 3].map(() => {
      const alone = world.termites.born;
      act(world, drop('termites', 0, 0));
      const last = { ...world.termites, count: 1, ids: world.termites.ids.subarray(alone) };
      return pick({ ...world, termites: last }, { x: 0.5, y: 0.5 }, 0);
    });
    act(world, drop('predators', 0, 0));
    for (const subject of subjects) subject.locate(world);
    return { world, subjects };
  }
  const restored = (world) => copyWorld(termites, world, { seed: 1, assets: {} });

  it('was eaten or was removed, in a run that has had both', () => {
    const { world, subjects } = hunt();
    termites.step(world, 1);
    expect(subjects[0].fate(restored(world))).toBe('It was eaten.');
    act(world, { type: 'remove', what: ['termites'], x: 1, y: 0 });
    const fates = ['It was eaten.', 'It was removed.', 'It was removed.'];
    expect(subjects.map((subject) => subject.fate(world))).toEqual(fates);
    expect(subjects.map((subject) => subject.fate(restored(world)))).toEqual(fates);
  });

  it('is not guessed at, after a jump over both', () => {
    const { world, subjects } = hunt();
    termites.step(world, 1);
    act(world, { type: 'remove', what: ['termites'], x: 1, y: 0 });
    expect(subjects[1].fate(restored(world))).toBe('It was eaten or removed.');
  });

  it('has not hatched yet, before its time', () => {
    const world = bare(1, 1, { hatchProbability: 1 });
    const start = restored(world);
    termites.step(world, 1);
    const hatchling = pick(world, { x: 0.5, y: 0.5 }, 0);
    expect(hatchling.fate(start)).toBe('It has not hatched or been added yet.');
  });

  it('was removed, if it is a predator', () => {
    const world = bare(1, 1, { predators: 1 });
    const predator = pick(world, { x: 0.5, y: 0.5 }, 0);
    set(world, { predators: 0 });
    expect(predator.fate(world)).toBe('It was removed.');
  });
});

it.each(['light', 'dark'])('charts each metric in the %s colour of what it counts', (theme) => {
  const { chips, termite, carrier, predator } = PALETTES[theme];
  const colors = ['piles', 'alive', 'carrying', 'hunting'].map((name) =>
    view.metricColor(name, {}, theme),
  );
  expect(colors).toEqual([chips[0], termite, carrier, predator]);
});
