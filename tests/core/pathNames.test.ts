import { expect, test } from 'vitest';
import { pathName, withPathNames } from '../../src/core/params/pathNames.ts';
import { validate } from '../../src/core/params/validate.ts';
import { labNamed } from '../../src/labs/models.ts';

const TRIANGLE = [
  [0, 0],
  [9, 0],
  [0, 9],
];
const PARAMS = {
  swarm: {
    elements: [
      { kind: 'swarm', id: 2 },
      { kind: 'bee', id: 7, start: [1, 2] },
      { kind: 'flower', id: 1, points: TRIANGLE },
    ],
  },
  termites: {},
  robots: { furniture: [{ x: 0, y: 0, width: 1, height: 1 }] },
  terrain: {},
};

function tableOf(name) {
  const lab = labNamed(name);
  return [lab, validate(lab.params, PARAMS[name])] as const;
}

test.each([
  ['swarm', 'elements.0.drone.speed', 'Swarm 2, drone speed'],
  ['swarm', 'elements.0', 'Swarm 2'],
  ['swarm', 'elements.1.angleStd', 'Bee 7, wobble'],
  ['swarm', 'elements.1.start.1', 'Bee 7, start y'],
  ['swarm', 'elements.2.points.1.0', 'Flower 1, Corner 2, x'],
  ['swarm', 'elements.-', 'Elements'],
  ['swarm', 'elements.3.speed', 'Elements, speed'],
  ['termites', 'hatchProbability', 'Hatch probability'],
  ['robots', 'furniture.0.x', 'Piece 1, left'],
  ['terrain', 'elevation.rows', 'Land rows'],
  ['terrain', 'elevation.generator', 'Landform'],
  ['terrain', 'flows.1.row', 'Water, row'],
  ['terrain', 'elevation.seed', 'Land seed'],
])('in %s, %s is called "%s"', (lab, path, name) => {
  expect(pathName(...tableOf(lab), path)).toBe(name);
});

test('a river’s inflow does not repeat the river’s name', () => {
  const lab = labNamed('terrain');
  const flows = [{ kind: 'flood', name: 'River', row: 1, column: 1, inflow: 75 }];
  expect(pathName(lab, validate(lab.params, { flows }), 'flows.0.inflow')).toBe('River, inflow');
});

test.each([
  ['elements.0.drones: expected a number', 'Swarm 2, drones: expected a number'],
  ['pane 2: width: found "a: height: b"', 'Pane 2: Width: found "a: height: b"'],
  ['the limit is 8 panes', 'The limit is 8 panes'],
])('"%s" reads "%s" in the page', (message, shown) => {
  expect(withPathNames(...tableOf('swarm'), message)).toBe(shown);
});
