import { challengeOf } from '../../src/challenges/challenge.ts';
import { judge } from '../../src/challenges/judge.ts';
import { checkMarkable } from '../../src/challenges/rules.ts';
import { markClass, sortOut } from '../../src/challenges/marking.ts';
import { readWork } from '../../src/files/readWork.ts';
import { unpackSubmissions } from '../../src/files/submissions/unpack.ts';

export const TERMS = {
  metric: 'ticks',
  best: 'low',
  trials: 4,
  steps: 2000,
  knows: 'memory',
  work: 0.01,
};
export const ROOM = { lab: 'robots', seed: 5, params: { width: 8, height: 8, robots: 2, dirt: 1 } };

export function documentOf(json: object) {
  const work = readWork(json);
  if (work.kind !== 'scenario') throw new Error('expected a scenario');
  return work.saved.document;
}

export function challengeFrom(terms: object = {}, scenario: object = ROOM) {
  const challenge = challengeOf(
    documentOf({ ...scenario, challenge: { ...(scenario === ROOM && TERMS), ...terms } }),
  );
  checkMarkable(challenge);
  return challenge;
}

export function unpacked(files: Record<string, string | Uint8Array>) {
  return unpackSubmissions(
    Object.entries(files).map(([path, data]) => {
      const bytes = typeof data === 'string' ? new TextEncoder().encode(data) : data;
      return { path, size: bytes.length, read: () => Promise.resolve(bytes) };
    }),
  );
}

export async function marked(
  files: Record<string, string | Uint8Array>,
  challenge = challengeFrom(),
) {
  return markClass(challenge, sortOut(await unpacked(files)).entries, {
    count: 2,
    judge: (candidate) => Promise.resolve(judge(challenge, candidate)),
    onProgress() {},
  });
}
