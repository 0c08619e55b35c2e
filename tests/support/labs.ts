import { readdirSync, readFileSync } from 'node:fs';
import { LABS } from '../../src/labs/all.ts';
import { labOf } from '../../src/labs/models.ts';
import './compiler.ts';
import { effort, someOf } from './effort.ts';

const LIBRARY = 'scenarios/models/';

/** Every lab as `--lab` starts it, so Models with its template. */
export const RUNNING_LABS = LABS.map((lab) => (lab.needsProgram ? labOf({ lab: lab.name }) : lab));

/** What the suites over all labs take: a title, a lab, and how much of their usual effort it gets. */
export function labsUnderTest() {
  const models = readdirSync(LIBRARY)
    .filter((file) => file.endsWith('.js'))
    .map((file) => {
      const programs = { model: readFileSync(LIBRARY + file, 'utf8') };
      return { name: file, lab: labOf({ lab: 'models', programs }), share: 0 };
    });
  const labs = RUNNING_LABS.map((lab) => ({ name: lab.name, lab, share: lab.programs ? 0.1 : 1 }));
  return LABS.some(({ needsProgram }) => needsProgram) ? [...labs, ...someOf(models)] : labs;
}

/** A share of 0 is one case. Few cases are not biased toward small ones, which would show little. */
export function effortOf(runs, share) {
  return { ...effort(Math.max(1, Math.ceil(runs * share))), unbiased: share < 1 };
}
