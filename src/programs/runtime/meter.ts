import { withCommas } from '../../core/text/numbers.ts';
import { Refusal } from '../host.ts';
import { COST, MAX_CALL_DEPTH, MAX_LIST_LENGTH, MAX_TEXT_LENGTH, MEMORY } from '../limits.ts';

/** Small enough for every engine to keep `fuel` as an integer. */
const TANK = 1e9;

export const TOO_DEEP = `Functions have called each other ${withCommas(MAX_CALL_DEPTH)} deep. Give the recursion a case that ends it, or use a loop.`;

let workLimit: number | undefined;

/** Each program that starts during `run` may do this much work in all, whatever its steps allow. */
export function withWorkLimit<Result>(work: number, run: () => Result): Result {
  const before = workLimit;
  workLimit = work;
  try {
    return run();
  } finally {
    workLimit = before;
  }
}

/** Counts a program's work and memory, and knows where in the source it is. */
export class Meter {
  /** Generated code takes its work from here, and calls `refill` when it falls below 0. */
  fuel = 0;
  /** The offset in the source that a `Refusal` is blamed on. */
  at = 0;
  depth = 0;
  /** The slots of memory that have been counted since `begin`. */
  made = 0;
  /** The owner and the handle of the agent whose turn it was when the program failed, or −1. */
  owner = -1;
  agent = -1;
  private reserve = 0;
  /** Under `withWorkLimit`: the work that is left beyond `fuel` and `reserve`. */
  private spare = workLimit;

  begin(allowance: number): void {
    if (this.spare !== undefined) {
      const left = Math.max(0, this.spare + this.reserve + this.fuel);
      allowance = Math.min(allowance, left);
      this.spare = left - allowance;
    }
    this.fuel = Math.min(allowance, TANK) | 0;
    this.reserve = allowance - this.fuel;
    this.depth = 0;
    this.made = 0;
    this.owner = -1;
  }

  refill(at: number): void {
    this.at = at;
    const left = this.reserve + this.fuel;
    if (left < 0) {
      throw new Refusal(
        this.spare === 0
          ? 'The program has done too much work for one trial. Look for a loop that never ends, or for a search that is repeated on every step.'
          : 'The program has done too much work in one go. Look for a loop here that never ends, or a crowd in which each has thousands of neighbours, or spread the work over several steps.',
      );
    }
    this.fuel = Math.min(left, TANK) | 0;
    this.reserve = left - this.fuel;
  }

  pay(work: number): void {
    if ((this.fuel -= work) < 0) this.refill(this.at);
  }

  descend(levels: number, at: number): void {
    if ((this.depth += levels) <= MAX_CALL_DEPTH) return;
    this.at = at;
    throw new Refusal(TOO_DEEP);
  }

  /** The innermost loop over agents is the first to call this. */
  blame(owner: number, agent: number): void {
    if (this.owner >= 0) return;
    this.owner = owner;
    this.agent = agent;
  }

  keep(slots: number): void {
    if ((this.made += slots) <= MEMORY.step) return;
    throw new Refusal(
      'The program has used too much memory in one go. Look for a list that grows without end.',
    );
  }

  /** Counts the memory of `added` entries of a list that is then `length` long. */
  lengthen(length: number, added: number, kept: boolean): void {
    if (length > MAX_LIST_LENGTH) {
      throw new Refusal(
        `A list can hold up to ${withCommas(MAX_LIST_LENGTH)} entries. Look for one that grows without end.`,
      );
    }
    if (kept || length > MEMORY.shortList) this.keep(added);
  }

  /** Counts the work and the memory of a new list. */
  makeList(length: number, kept: boolean): void {
    this.lengthen(length, length + MEMORY.object, kept);
    this.pay(COST.object + length * COST.entry);
  }

  makeText(text: string): string {
    if (text.length > MAX_TEXT_LENGTH) throw textTooLong();
    this.pay(COST.text + text.length);
    this.keep(slotsOfText(text));
    return text;
  }
}

export const slotsOfText = (text: string): number => 3 + (text.length >> 2);

export function textTooLong(): Refusal {
  return new Refusal(
    `Text can be up to ${withCommas(MAX_TEXT_LENGTH)} characters long. Keep longer things in a list.`,
  );
}
