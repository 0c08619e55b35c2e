// Steering is thousands of edits a minute, so a file holds each unbroken stretch of it as one text.
// The text has a word for the waits and one for each dial, with a digit for each edit: the steps
// since the last edit, and how far the dial turned. These are mostly small, and so deflate well.
import type { Edit } from '../core/document/change.ts';
import { InputError } from '../core/errors.ts';
import type { Lab } from '../core/lab.ts';

export interface PackedSteering {
  readonly tick: number;
  readonly steering: string;
}

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-';

/** An edit that a stretch can hold has no marks. */
function positionsOf({ actions }: Lab, edit: Edit): number[] | undefined {
  const isMarked = edit.afterGoal ?? edit.thisRunOnly ?? edit.format1;
  return 'act' in edit && !isMarked ? actions.steering?.read(edit.act) : undefined;
}

/** The edits as a file lists them. A wait that is too long for a digit starts a new stretch. */
export function packSteering(lab: Lab, edits: readonly Edit[]): (Edit | PackedSteering)[] {
  const sizes = lab.actions.steering?.sizes ?? [];
  const entries: (Edit | PackedSteering)[] = [];
  for (let at = 0; at < edits.length;) {
    const first = at;
    const words = ['', ...sizes.map(() => '')];
    let last = sizes.map(() => 0);
    for (; at < edits.length; at++) {
      const positions = positionsOf(lab, edits[at]);
      const wait = at === first ? 0 : edits[at].tick - edits[at - 1].tick;
      if (!positions || wait >= DIGITS.length) break;
      words[0] += DIGITS[wait];
      for (const [dial, size] of sizes.entries())
        words[dial + 1] += DIGITS[(positions[dial] - last[dial] + size) % size];
      last = positions;
    }
    if (at > first) entries.push({ tick: edits[first].tick, steering: words.join(' ') });
    else entries.push(edits[at++]);
  }
  return entries;
}

export function unpackSteering({ actions: { steering } }: Lab, packed: PackedSteering): Edit[] {
  if (!steering) throw new InputError('steering: nothing is steered in this lab');
  const sizes = [DIGITS.length, ...steering.sizes];
  const words = packed.steering
    .split(' ')
    .map((word) => word.split('').map((digit) => DIGITS.indexOf(digit)));
  const [waits, ...turns] = words;
  const fits = (word: number[], at: number): boolean =>
    word.length === waits.length && word.every((digit) => digit >= 0 && digit < sizes[at]);
  if (words.length !== sizes.length || !words.every(fits))
    throw new InputError('steering: it is cut short or damaged');
  let { tick } = packed;
  let positions = turns.map(() => 0);
  return waits.map((wait, at) => {
    tick += wait;
    positions = positions.map((last, dial) => (last + turns[dial][at]) % steering.sizes[dial]);
    return { tick, act: steering.action(positions) };
  });
}
