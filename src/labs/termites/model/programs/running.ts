// One program running in one world: it starts, follows the population, and is saved with the world.
import { createStream, type Stream } from '../../../../core/maths/random.ts';
import type { State } from '../../../../core/state/state.ts';
import { array, streams } from '../../../../core/state/stateParts.ts';
import { ProgramFault } from '../../../../programs/errors.ts';
import type { Instance } from '../../../../programs/program.ts';
import { copiedInto } from '../../../../programs/runtime/table.ts';
import type { NamedProgram } from '../../../../programs/support.ts';
import { PURPOSE, type TermiteProgram, type TermiteWorld } from '../world.ts';
import { Colony, NO_COLOR, NOBODY } from './colony.ts';

export class Running implements TermiteProgram {
  readonly name: string;
  readonly instance: Instance;
  readonly colorsCells: boolean;
  colorFault: string | undefined;
  private readonly colony: Colony;
  private readonly stream: Stream;
  /** The ids of the termites that the instance knows of, by their handles. */
  private knownIds: Float64Array;
  private knownCount: number;
  /** Room for each termite's former handle. It is kept, since a hunt changes the handles on most steps. */
  private from: Int32Array;

  /** It starts from a seed, or goes on from a saved state. */
  constructor(world: TermiteWorld, rule: NamedProgram, from: number | State) {
    const { count, ids } = world.termites;
    const isNew = typeof from === 'number';
    this.name = rule.name;
    this.colorsCells = rule.program.owners[1].looks.includes('colors');
    this.knownIds = ids.slice(0, count);
    this.knownCount = count;
    this.from = new Int32Array(count);
    this.stream = isNew ? createStream(from, PURPOSE.program) : streams().read(from, 'ruleStream');
    this.colony = new Colony(world);
    this.colony.colors = isNew
      ? new Int32Array(count).fill(NO_COLOR)
      : array(Int32Array, count, { min: NO_COLOR, max: 0xffffff }).read(from, 'termites.color');
    const parameters = rule.parametersIn(world.params);
    const start = { world: this.colony, stream: this.stream, tick: world.tick, parameters };
    this.instance = isNew ? rule.program.instantiate(start) : rule.program.restore(start, from);
    if (isNew) this.instance.setup();
  }

  get termiteColors(): Int32Array {
    return this.colony.colors.subarray(0, this.knownCount);
  }

  cellColors(): Int32Array | undefined {
    try {
      return this.instance.colors('cell');
    } catch (error) {
      if (!(error instanceof ProgramFault)) throw error;
      this.colorFault = `${this.name}, line ${error.line}: ${error.problem}`;
      return undefined;
    }
  }

  giveTurns(caught: number[]): void {
    this.colony.caught = caught;
    this.colony.isHunted = this.colony.world.predators.count > 0;
    this.instance.step();
    this.colony.turn = NOBODY;
  }

  followPopulation(): void {
    const { colony, knownCount } = this;
    const { count, ids, bodies } = colony.world.termites;
    colony.bodies = bodies;
    // Ids rise and are never reused, so nothing has changed if the count and the last id are the
    // same.
    if (count === knownCount && ids[count - 1] === this.knownIds[count - 1]) return;
    if (count > this.from.length) this.makeRoom(ids.length);
    const { knownIds, from } = this;
    const { colors } = colony;
    // The survivors come first and keep their order, so each moves down in place.
    let survivors = 0;
    for (let old = 0; old < knownCount && survivors < count; old++) {
      if (knownIds[old] !== ids[survivors]) continue;
      colors[survivors] = colors[old];
      from[survivors++] = old;
    }
    from.fill(-1, survivors, count);
    colors.fill(NO_COLOR, survivors, count);
    knownIds.set(ids.subarray(0, count));
    this.knownCount = count;
    this.instance.rearrange('termite', from.subarray(0, count));
  }

  snapshot(): State {
    const own = { ruleStream: this.stream, 'termites.color': this.termiteColors };
    return { ...own, ...this.instance.snapshot() };
  }

  private makeRoom(capacity: number): void {
    this.from = new Int32Array(capacity);
    this.knownIds = copiedInto(new Float64Array(capacity), this.knownIds);
    this.colony.colors = copiedInto(new Int32Array(capacity), this.colony.colors);
  }
}
