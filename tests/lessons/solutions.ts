import { withSource } from '../../src/files/programs/putProgram.ts';
import { changed } from './support.ts';

const setting = (set) => (world) => changed(world, { set });

const PLACEHOLDER = '// What an ill person does goes here.';
const SPREADS =
  'for (const other of person.near(people, 1.5)) if (!other.immune && chance(catching)) other.ill = true;';
const RECOVERS = 'if (++person.stepsIll >= duration) { person.ill = false; person.immune = true; }';
const COUNTS = 'metrics = { recovered: () => count(people, (person) => person.immune),';

function coding(rule, metrics = 'metrics = {') {
  return ({ document }) => {
    const source = document.programs.illness
      .replace(PLACEHOLDER, rule)
      .replace('metrics = {', metrics);
    return { document: withSource(document, 'illness', source), tick: 0 };
  };
}

const DAM = {
  type: 'ridge',
  cells: [
    [140, 150],
    [175, 150],
  ],
  radius: 7,
  height: 30,
};

/** One way to meet each goal, by the lesson's id and the step's. */
export const SOLUTIONS = {
  'robots deadline': setting({ robots: 6 }),
  'robots better': setting({ capacity: 3 }),
  'swarm beetles': setting({ 'elements.0.turnProbability': 0.02 }),
  'swarm tight': setting({ 'elements.0.drone.speed': 1.6 }),
  'termites hurry': setting({ termites: 220 }),
  'termites balance': setting({ hatchProbability: 0.25 }),
  'terrain worst': setting({ 'flows.0.row': 150, 'flows.0.column': 46 }),
  'terrain dam': (world) => changed(world, { act: DAM }),
  'model spread': coding(SPREADS),
  'model recover': coding(SPREADS + RECOVERS, COUNTS),
};
