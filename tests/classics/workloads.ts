// The six workloads of JuliaDynamics/ABMFrameworksComparison, as settings of the library's models.
const BOIDS = { alignment: 0.05, cohesion: 0.03, separation: 0.015, space: 1, noise: 0 };

export const WORKLOADS = {
  'flocking-small': {
    model: 'flocking',
    steps: 100,
    parameters: { ...BOIDS, size: 100, population: 200, sight: 5 },
  },
  'flocking-large': {
    model: 'flocking',
    steps: 100,
    parameters: { ...BOIDS, size: 150, population: 400, sight: 15 },
  },
  'schelling-small': {
    model: 'schelling',
    steps: 20,
    parameters: { size: 40, density: 0.625, radius: 1, wanted: 3 },
  },
  'schelling-large': {
    model: 'schelling',
    steps: 20,
    parameters: { size: 100, density: 0.8, radius: 2, wanted: 8 },
  },
  'wolves-small': {
    model: 'wolves',
    steps: 100,
    parameters: {
      size: 25,
      startingSheep: 60,
      startingWolves: 40,
      regrowth: 20,
      sheepBirths: 0.2,
      wolfBirths: 0.1,
    },
  },
  'wolves-large': {
    model: 'wolves',
    steps: 100,
    parameters: {
      size: 100,
      startingSheep: 1000,
      startingWolves: 500,
      regrowth: 10,
      sheepBirths: 0.4,
      wolfBirths: 0.2,
    },
  },
};
