import type { Instance } from '../programs/program.ts';
import type { Fact } from '../store/store.ts';

/** A long fraction would not fit the inspector, and its last digits would only flicker. */
function brief(text: string): string {
  return /^-?\d{1,6}\.\d{6,}(?:e-\d+)?$/.test(text)
    ? String(Number(Number(text).toPrecision(6)))
    : text;
}

/**
 * The inspector's lines for the fields that a user's program gives an agent or a cell. `type` and
 * `handle` are as in the lab's `Host`. A built-in rule has no instance, and so no lines.
 */
export function programFacts(instance: Instance | undefined, type: string, handle: number): Fact[] {
  return (
    instance
      ?.inspect(type, handle)
      .map(({ name, text }) => ({ label: name, value: brief(text) })) ?? []
  );
}
