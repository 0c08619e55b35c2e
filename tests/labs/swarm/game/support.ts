import { readFileSync } from 'node:fs';
import { Session } from '../../../../src/core/run/session.ts';
import { readScenario } from '../../../../src/files/scenario.ts';
import { labOf } from '../../../../src/labs/models.ts';
import '../../../support/compiler.ts';

export function square(x, y, half = 10) {
  const points = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([right, up]) => [x + right * half, y + up * half]);
  return { kind: 'flower', points };
}

export const stillBee = (x, y) => ({ kind: 'bee', speed: 0, start: [x, y] });

export function sessionOf(json) {
  const saved = readScenario({ format: 2, lab: 'swarm', seed: 1, ...json });
  return new Session(labOf(saved.document), saved);
}

export function scenarioJson(name) {
  return JSON.parse(
    readFileSync(new URL(`../../../../scenarios/${name}`, import.meta.url), 'utf8'),
  );
}

export function played(json, steps) {
  const session = sessionOf(json);
  session.seek(steps);
  return session.runs[0];
}
