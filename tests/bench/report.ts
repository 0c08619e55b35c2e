import { availableParallelism, cpus, loadavg, totalmem } from 'node:os';
import { messageOf } from '../../src/core/errors.ts';
import { rounded } from '../../src/core/text/numbers.ts';

export interface Group {
  readonly about: string;
  run(report: Report): Promise<void>;
}

export function machine(): string {
  const memory = Math.round(totalmem() / 2 ** 30);
  const hardware = `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, ${memory} GB`;
  const software = `${process.platform} ${process.arch}, Node ${process.version}`;
  return `Machine: ${hardware}; ${software}; load ${loadavg()[0].toFixed(1)} at the start`;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function duration(milliseconds: number): string {
  return milliseconds < 1000 ? `${rounded(milliseconds)} ms` : `${rounded(milliseconds / 1000)} s`;
}

export function verdict(met: boolean): string {
  return met ? 'met' : 'MISSED';
}

/** What a group was asked for, and its Markdown table with the notes under it. */
export class Report {
  readonly quick: boolean;
  failed = false;
  private readonly prefixes: readonly string[];
  private readonly rows: Record<string, string>[] = [];
  private readonly notes = new Set<string>();

  constructor(prefixes: readonly string[], quick: boolean) {
    this.prefixes = prefixes;
    this.quick = quick;
  }

  /** Runs those of the cases that were asked for. One that fails does not stop the others. */
  async each(names: readonly string[], run: (name: string) => Promise<void>): Promise<void> {
    const { prefixes } = this;
    const stray = prefixes.find((prefix) => !names.some((name) => name.startsWith(prefix)));
    if (stray) throw new Error(`no case starts with "${stray}"; they are ${names.join(', ')}`);
    for (const name of names) {
      if (prefixes.length > 0 && !prefixes.some((prefix) => name.startsWith(prefix))) continue;
      if (process.stderr.isTTY) console.error(`${name}…`);
      await this.attempt(name, () => run(name));
    }
  }

  async attempt(what: string, run: () => Promise<void>): Promise<void> {
    try {
      await run();
    } catch (error) {
      this.failed = true;
      this.note(`FAILED: ${what}: ${messageOf(error)}`);
    }
  }

  /** The keys are the columns' titles. */
  row(cells: Record<string, string>): void {
    this.rows.push(cells);
  }

  note(text: string): void {
    this.notes.add(text);
  }

  print(): void {
    const titles = [...new Set(this.rows.flatMap((row) => Object.keys(row)))];
    const table = [titles, ...this.rows.map((row) => titles.map((title) => row[title] ?? '–'))];
    const widths = titles.map((_, column) =>
      Math.max(3, ...table.map((row) => row[column].length)),
    );
    const rule = widths.map((width, column) => (column === 0 ? '' : ':').padStart(width, '-'));
    for (const row of this.rows.length > 0 ? table.toSpliced(1, 0, rule) : []) {
      const cells = row.map((cell, at) =>
        at === 0 ? cell.padEnd(widths[at]) : cell.padStart(widths[at]),
      );
      console.log(`| ${cells.join(' | ')} |`);
    }
    if (this.notes.size > 0)
      console.log(`\n${[...this.notes].map((note) => `- ${note}`).join('\n')}`);
  }
}
