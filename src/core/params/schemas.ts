import * as z from 'zod';
import { childOf, isList } from './paths.ts';

type Schema = z.core.$ZodType;

/** The schema inside a default or an optional. */
export function wrappedBy(schema: Schema): Schema | undefined {
  const wraps =
    schema instanceof z.ZodDefault ||
    schema instanceof z.ZodPrefault ||
    schema instanceof z.ZodOptional;
  return wraps ? schema.unwrap() : undefined;
}

/**
 * The only alternative of a union that a value could take, where its `kind` or its being a list
 * settles that. Parsing it to find out would take as long as the value is large.
 */
export function evidentOption(union: z.ZodUnion, value: unknown): Schema | undefined {
  if (union instanceof z.ZodDiscriminatedUnion) {
    const { discriminator } = union.def;
    const tag = childOf(value, discriminator);
    return union.options.find((option) => {
      const own: unknown = option instanceof z.ZodObject && option.shape[discriminator];
      return own instanceof z.ZodLiteral && own.value === tag;
    });
  }
  const lists = union.options.filter((option) => option instanceof z.ZodArray);
  return isList(value) && lists.length === 1 ? lists[0] : undefined;
}
