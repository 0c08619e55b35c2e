// @vitest-environment jsdom
import { act, render, screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { beforeEach, describe, expect, it } from 'vitest';
import { hashWorld } from '../../../../src/core/state/worlds.ts';
import { usePaneTitles } from '../../../../src/kit/panes.ts';
import { robots } from '../../../../src/labs/robots/model/index.ts';
import { Panel } from '../../../../src/labs/robots/view/Panel.tsx';
import { Standings } from '../../../../src/labs/robots/view/race/Standings.tsx';
import { setTarget } from '../../../../src/store/looking.ts';
import { setParam, undo } from '../../../../src/store/revisions.ts';
import { activeSlot, useSlot, useStore } from '../../../../src/store/store.ts';
import '../../../support/compiler.ts';
import { finish, start } from '../support.ts';
import { goTo, openRobots, shownRuns } from './support.ts';

function Page() {
  const pane = useSlot((slot) => slot.target ?? 0);
  useSlot((slot) => slot);
  const runs = shownRuns();
  return (
    <>
      <Panel run={runs[pane]} params={runs[pane].world.params} />
      <Standings runs={runs} titles={usePaneTitles()} />
    </>
  );
}

function show(scenario: object) {
  openRobots(scenario);
  render(<Page />);
}

const strategies = () => activeSlot().params.map(({ strategy }) => strategy);
const race = (...names: string[]) => ({
  panes: names.map((strategy) => ({ params: { strategy } })),
});

function standings() {
  const [, ...rows] = within(screen.getByRole('table', { name: 'Standings' })).getAllByRole('row');
  return rows.map((row) => [...row.children].map((cell) => cell.textContent));
}

beforeEach(() => useStore.setState({ labs: {}, experiment: undefined }));

describe('the strategy picker', () => {
  it('groups the strategies by what they know, and changes one without a restart', async () => {
    show({});
    act(() => goTo(30));
    const planners = within(screen.getByRole('group', { name: 'Knows: the whole map' }));
    expect(planners.getAllByRole('radio')).toHaveLength(2);
    await userEvent.click(planners.getByRole('radio', { name: 'Lanes' }));
    expect([strategies(), activeSlot().session.tick]).toEqual([['lanes'], 30]);
  });

  it('adds a racer that has had its strategy from step 0', async () => {
    show({});
    act(() => goTo(10));
    act(() => void setParam('strategy', 'spiral'));
    act(() => goTo(30));
    await userEvent.click(screen.getByRole('button', { name: 'Add Nearest to the race' }));
    act(() => goTo(30));
    const alone = start({ strategy: 'nearest' });
    robots.step(alone, 30);
    expect(strategies()).toEqual(['spiral', 'nearest']);
    expect(activeSlot().session.hashes()[1]).toBe(hashWorld(robots, alone));
  });

  it('in a race, ticks strategies in and out, and sets one pane when it is chosen', async () => {
    show(race('standard', 'lanes'));
    await userEvent.click(screen.getByRole('checkbox', { name: 'Roomba' }));
    await userEvent.click(screen.getByRole('checkbox', { name: 'Standard' }));
    expect(strategies()).toEqual(['lanes', 'roomba']);
    act(undo);
    act(() => setTarget(1));
    await userEvent.click(screen.getByRole('radio', { name: 'Faulty' }));
    expect(strategies()).toEqual(['standard', 'faulty', 'roomba']);
    expect(screen.getByRole('slider', { name: 'Fault probability' })).toBeTruthy();
  });
});

it('the furniture section turns the random piece into one that can be edited', async () => {
  show({ params: { furniture: 'random' } });
  const { furniture } = shownRuns()[0].world;
  await userEvent.click(screen.getByRole('radio', { name: 'Drawn' }));
  expect(activeSlot().params[0].furniture).toEqual(furniture);
  await userEvent.click(screen.getByRole('button', { name: 'Remove Piece 1' }));
  expect(shownRuns()[0].world.dirt).not.toContain(-1);
});

describe('the standings', () => {
  it('put the quickest first, with its ratio to the lower bound', () => {
    show(race('standard', 'nearest'));
    act(() => goTo(1000));
    const { tick, bumps, wastedMoves } = finish(start({ strategy: 'nearest' }));
    const [first, second] = standings();
    const ratio = `${(tick / 960).toFixed(2)}×`;
    expect(first).toEqual(['1 Nearest', '80%', `${tick}`, ratio, `${bumps}`, `${wastedMoves}`]);
    expect([second[0], second[2], second[3]]).toEqual(['2 Standard', '1,000', '–']);
  });

  it.each([
    ['robots', 2],
    ['capacity', 3],
    ['coverage', 0.5],
  ])('give no ratio once %s is set to %d during the run', (path, value) => {
    show(race('lanes', 'nearest'));
    act(() => goTo(900));
    act(() => void setParam(path, value));
    expect(standings().map((row) => row[3])).toEqual(['changed', 'changed']);
    expect(screen.getByText('Edited on the way. Restart to compare.')).toBeTruthy();
  });

  it('keep the ratio when the goal is raised', () => {
    show({ params: { strategy: 'lanes' } });
    act(() => goTo(2000));
    act(() => void setParam('coverage', 0.9));
    act(() => goTo(2000));
    expect(standings()[0][3]).toBe(`${(activeSlot().session.tick / 1080).toFixed(2)}×`);
  });

  it("do not credit a strategy with another's steps", () => {
    show(race('standard', 'nearest'));
    act(() => goTo(900));
    act(() => setTarget(1));
    act(() => void setParam('strategy', 'faulty'));
    expect(standings()[0][0]).toBe('1 Faulty from step 900');
  });

  it('give no ratio to a pane that cannot finish', () => {
    show({ params: { speed: 0 } });
    expect(standings()[0][3]).toBe('unreachable');
  });

  it('lead to the same race over many seeds', async () => {
    show(race('standard', 'nearest'));
    expect(screen.getByText('One race is one sample.')).toBeTruthy();
    await userEvent.click(screen.getByRole('button', { name: 'Try many seeds' }));
    const { experiment, run } = useStore.getState().experiment ?? {};
    expect([run, experiment?.cases.map(({ name }) => name)]).toEqual([
      true,
      ['Standard', 'Nearest'],
    ]);
  });
});

describe("a user's strategy", () => {
  const mine = `export const lab = 'robots';
export const title = 'Leftward';
export function step(robot) {
  robot.direction = robot.x;
  if (tick === 4) stop('tired');
}`;

  it('is offered under what it knows, and joins the race with that label', async () => {
    show({ programs: { mine } });
    const group = within(screen.getByRole('group', { name: 'Knows: own position and memory' }));
    await userEvent.click(group.getByRole('button', { name: 'Add Leftward to the race' }));
    act(() => goTo(10));
    expect(strategies()).toEqual(['standard', 'mine']);
    const row = standings().find(([name]) => name.includes('Leftward'));
    expect([row[0], row[2], row[3]]).toEqual([expect.stringMatching(/memory$/), '5', 'stopped']);
  });
});
