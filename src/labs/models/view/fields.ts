import type { OwnerInfo, ValueSort } from '../../../programs/program.ts';
import { readerOf } from '../model/fields.ts';
import type { ModelWorld } from '../model/world.ts';

/** A field that holds plain values, rather than agents, cells or lists. */
export interface PlainField {
  readonly name: string;
  readonly type: ValueSort;
}

export interface Field extends PlainField {
  readonly read: ReturnType<typeof readerOf>;
  /** Every agent has it, such as its heading. */
  readonly builtIn?: boolean;
}

export function plainFields({ fields, holds }: OwnerInfo): PlainField[] {
  return fields.flatMap((name) => {
    const type = holds.get(name)?.at(0);
    return type ? { name, type } : [];
  });
}

/** Their `read` functions are valid only until the world changes or is saved. */
export function fieldsOf(world: ModelWorld, owner: OwnerInfo): Field[] {
  return plainFields(owner).map((field) => ({
    ...field,
    read: readerOf(world, owner, field.name),
  }));
}
