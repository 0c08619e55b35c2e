import type { Instance } from '../programs/program.ts';
import type { Fact } from '../store/store.ts';

/**
 * The inspector's lines for the fields that a user's program gives an agent or a cell. `type` and
 * `handle` are as in the lab's `Host`. A built-in rule has no instance, and so no lines.
 */
export function programFacts(instance: Instance | undefined, type: string, handle: number): Fact[] {
  return (
    instance?.inspect(type, handle).map(({ name, text }) => ({ label: name, value: text })) ?? []
  );
}
