import { expect, test } from 'vitest';
import { challengeOf } from '../../../../src/challenges/challenge.ts';
import { yardsticksOf } from '../../../../src/challenges/entrant.ts';
import { applySettings } from '../../../../src/core/params/params.ts';
import { SKILLS } from '../../../../src/labs/swarm/model/game/bots.ts';
import { LEVELS, sceneAfter } from '../../../../src/labs/swarm/view/playtest/levels.ts';
import { scenarioJson, sessionOf } from './support.ts';

// The gentle levels need the most seeds, since every bot nearly always wins them.
test.each([
  ['1-clover', 60],
  ['2-two-hives', 20],
  ['3-palace-garden', 10],
  ['4-long-grass', 20],
  ['5-dusk', 10],
  ['6-queens-night', 10],
])('better bots win level %s more often', { tags: 'long' }, (name, seeds) => {
  const { lab, runs } = sessionOf(scenarioJson(`swarm-level-${name}.json`));
  const [novice, middling, expert] = SKILLS.map(({ value }) => {
    const params = applySettings(lab, runs[0].world.params, { 'elements.0.bot': value });
    let wins = 0;
    for (let seed = 1; seed <= seeds; seed++) {
      const world = lab.create({ params, seed, assets: {} });
      lab.step(world, lab.game.steps);
      wins += lab.measure(world).won;
    }
    return wins;
  });
  expect(middling).toBeGreaterThan(novice);
  expect(expert).toBeGreaterThan(middling);
});

test('each level of the gallery leads to the next, and no other scene leads anywhere', () => {
  const scenes = LEVELS.map(({ scene }) => scene);
  const titles = scenes.map((scene) => scenarioJson(`${scene}.json`).title);
  expect(titles.map(sceneAfter)).toEqual([...scenes.slice(1), undefined]);
  expect(sceneAfter('Level 1: My own')).toBeUndefined();
});

test('bots are measured against bots, and insects against insects', () => {
  const labelsIn = (name) => {
    const { document } = sessionOf(scenarioJson(`challenges/challenge-${name}.json`));
    return yardsticksOf(challengeOf(document)).map(({ label }) => label);
  };
  expect(labelsIn('best-bot')).toEqual(['As given', 'Novice bot', 'Middling bot', 'Expert bot']);
  expect(labelsIn('escort')).toEqual(['Drone']);
});
