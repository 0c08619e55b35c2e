// One program running in one world: it starts, follows the population, and is saved with the world.
import { createStream, type Stream } from '../../../../core/maths/random.ts';
import type { State } from '../../../../core/state/state.ts';
import { array, streams } from '../../../../core/state/stateParts.ts';
import { ProgramFault } from '../../../../programs/errors.ts';
import type { Instance } from '../../../../programs/program.ts';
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
  private ids: Float64Array;

  /** It starts from a seed, or goes on from a saved state. */
  constructor(world: TermiteWorld, rule: NamedProgram, from: number | State) {
    const { count, ids } = world.termites;
    const isNew = typeof from === 'number';
    this.name = rule.name;
    this.colorsCells = rule.program.owners[1].looks.includes('colors');
    this.ids = ids.slice(0, count);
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
    return this.colony.colors;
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
    this.instance.step();
    this.colony.turn = NOBODY;
  }

  followPopulation(): void {
    const { colony, ids: known } = this;
    const { count, ids, bodies } = colony.world.termites;
    colony.bodies = bodies;
    // Ids rise and are never used again, so the same number and the same youngest are the same termites.
    if (count === known.length && ids[count - 1] === known.at(-1)) return;
    let old = 0;
    const from = new Int32Array(count).map((_, termite) => {
      while (known[old] < ids[termite]) old++;
      return known[old] === ids[termite] ? old : -1;
    });
    const { colors } = colony;
    colony.colors = from.map((was) => (was < 0 ? NO_COLOR : colors[was]));
    this.ids = ids.slice(0, count);
    this.instance.rearrange('termite', from);
  }

  snapshot(): State {
    const own = { ruleStream: this.stream, 'termites.color': this.colony.colors };
    return { ...own, ...this.instance.snapshot() };
  }
}
