import type { Census, Herd } from '../../core/census.ts';
import { originOf, paramsOver } from '../../core/document/document.ts';
import { InputError } from '../../core/errors.ts';
import type { Lab } from '../../core/lab.ts';
import type { RowMaker } from '../../core/run/sampling.ts';
import type { Session } from '../../core/run/session.ts';
import {
  byteOrderMarkFor,
  headingOf,
  joinCells,
  numberCell,
  textCell,
} from '../../experiments/cells.ts';
import { CENSUSES } from '../../labs/censuses.ts';
import type { Program } from '../../programs/program.ts';
import { Ledger } from './ledger.ts';

/** A tidy CSV of a session's agents: one row for each agent at each step that is sampled. */
export interface AgentTable {
  /** The first line, with its ending. */
  readonly header: string;
  readonly rowsOf: RowMaker;
}

type CellReader = (member: number) => string;

const EMPTY: CellReader = () => '';

async function programsOf({ programs }: Lab): Promise<Program[]> {
  if (!programs) return [];
  const { compileProgram } = await import('../../labs/programs.ts');
  return Object.values(programs.sources).map((source) => compileProgram(source));
}

function plainCell(value: unknown): string {
  if (typeof value === 'number') return numberCell(value);
  if (typeof value === 'boolean') return String(value);
  return typeof value === 'string' && value !== '' ? joinCells([textCell(value)]) : '';
}

/** By name. An agent, a cell, a colour or a list is written as the inspector shows it. */
function fieldReaders({ fields }: Herd): Map<string, CellReader> {
  if (!fields) return new Map();
  const { instance, owner } = fields;
  const readerOf = (name: string, index: number): CellReader => {
    const column = instance.field(owner, name);
    return (member) => {
      const handle = fields.handleOf(member);
      const value = column.get(handle);
      const isThing = typeof value === 'number' ? column.holdsThings : value instanceof Object;
      return plainCell(
        isThing || value === undefined ? instance.inspect(owner, handle)[index].text : value,
      );
    };
  };
  const first = instance.inspect(owner, fields.handleOf(0));
  return new Map(first.map(({ name }, index) => [name, readerOf(name, index)]));
}

function censusOf({ name, title }: Lab): Census {
  const census = CENSUSES[name];
  if (!census) throw new InputError(`${title} has no agents, only cells`);
  return census;
}

/** The session must only go forward while its rows are taken. */
export async function agentTable({ lab, document, runs }: Session): Promise<AgentTable> {
  const census = censusOf(lab);
  const programs = await programsOf(lab);
  const params = document.panes.flatMap((pane) => paramsOver(lab, pane));
  const own = [...new Set(runs.flatMap(({ world }) => census.columns(world, params)))];
  const kinds = runs.flatMap(({ world }) => census.herds(world)).map(({ kind }) => kind);
  // A rule's first owner is its agent. A model's are its grid and then its kinds.
  const owners = programs.flatMap((program) =>
    program.lab ? program.owners[0] : program.owners.filter(({ name }) => kinds.includes(name)),
  );
  const fields = [...new Set(owners.flatMap((owner) => owner.fields))];
  const before = [...(runs.length > 1 ? ['pane'] : []), 'tick', 'id', 'kind', ...own];
  const header = joinCells([...before, ...fields.map((name) => headingOf('fields', name, before))]);
  const holdsText = owners.some(({ holds }) => [...holds.values()].flat().includes('string'));
  const texts = holdsText ? programs.map(({ source }) => source) : kinds;

  const ledgers = runs.map((run) => {
    const roll = census.roll?.(run.world, originOf(document, run.pane.setup.params), lab);
    return roll && new Ledger(run, roll);
  });

  function* rowsOfHerd(herd: Herd, start: string, ledger: Ledger | undefined): Generator<string> {
    const { identity, values, size } = herd;
    const ids = typeof identity === 'string' ? ledger?.idsOf(identity) : undefined;
    const kind = plainCell(herd.kind);
    const programmed = fieldReaders(herd);
    const readers = [
      ...own.map((name): CellReader => {
        const valueOf = values[name];
        return valueOf ? (member) => plainCell(valueOf(member)) : EMPTY;
      }),
      ...fields.map((name) => programmed.get(name) ?? EMPTY),
    ];
    for (let member = 0; member < size; member++) {
      let row = `${start},${typeof identity === 'string' ? ids?.[member] : identity(member)},${kind}`;
      for (const read of readers) row += `,${read(member)}`;
      yield `${row}\n`;
    }
  }

  return {
    header: `${byteOrderMarkFor(header + texts.join())}${header}\n`,
    *rowsOf({ world, tick }, pane) {
      const start = runs.length > 1 ? `${pane + 1},${tick}` : String(tick);
      for (const herd of census.herds(world)) {
        if (herd.size > 0) yield* rowsOfHerd(herd, start, ledgers[pane]);
      }
    },
  };
}
