import { readFileSync } from 'node:fs';
import { openProgram } from '../../src/index.ts';

/** A model with no agents, whose metric `y` is worked out once, in set-up. */
export function formulaSource(sliders: string, formula: string) {
  return `${sliders}
    const world = grid({ width: 1, height: 1 }, {});
    let y = 0;
    export function setup() { y = ${formula}; }
    export function step() {}
    export const metrics = { y: () => y };`;
}

export const formula = (sliders: string, text: string) => openProgram(formulaSource(sliders, text));

export const ISHIGAMI_SOURCE = formulaSource(
  'const x1 = slider(0, -4, 4); const x2 = slider(0, -4, 4); const x3 = slider(0, -4, 4);',
  'Math.sin(x1) + 7 * Math.sin(x2) ** 2 + 0.1 * x3 ** 4 * Math.sin(x1)',
);

export const EPIDEMIC = readFileSync('scenarios/models/epidemic.js', 'utf8');
