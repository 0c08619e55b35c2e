import fc from 'fast-check';
import * as z from 'zod';
import { checkDocument, newDocument } from '../../src/core/document/document.ts';
import { InputError } from '../../src/core/errors.ts';
import { infoOf } from '../../src/core/params/fields.ts';
import { MAX_SEED } from '../../src/core/limits.ts';
import { fieldTree } from '../../src/core/params/params.ts';
import { modelActionsOf, modelParamsOf } from './modelArbitraries.ts';

// Everything here follows from a lab's own schemas, so a new lab joins the suite by being registered.

/** Sizes, counts and positions stay under this, so that worlds are small and actions land in them. */
const SMALL = 24;

export const isModel = ({ name }) => name === 'models';

function smallNumber(schema) {
  const { minimum = -Infinity, maximum = Infinity, type, multipleOf } = z.toJSONSchema(schema);
  if (multipleOf) {
    const multiples = fc.integer({ min: minimum / multipleOf, max: maximum / multipleOf });
    return multiples.map((count) => count * multipleOf);
  }
  const min = Math.max(minimum, -3);
  const max = Math.min(maximum, Math.max(min, 0) + SMALL);
  const between = (low, high) =>
    type === 'integer'
      ? fc.integer({ min: low, max: high })
      : fc.integer({ min: 0, max: 1000 }).map((part) => low + ((high - low) * part) / 1000);
  const { slider } = infoOf(schema) ?? {};
  const usual =
    slider && type !== 'integer'
      ? between(slider.min, slider.max)
      : between(Math.max(min, 0), Math.min(max, Math.max(min, 0) + 4));
  return fc.oneof(usual, between(min, max), between(min, max));
}

/** Small values of a schema's shape. They may still fail its cross-checks. */
export function valuesOf(schema) {
  const { def } = schema;
  switch (def.type) {
    case 'number':
      return smallNumber(schema);
    case 'boolean':
      return fc.boolean();
    case 'string':
      return fc.constantFrom('#123456', '#fedcba');
    case 'literal':
      return fc.constantFrom(...def.values);
    case 'enum':
      return fc.constantFrom(...schema.options);
    case 'union':
      return fc.oneof(...def.options.map(valuesOf));
    case 'tuple':
      return fc.tuple(...def.items.map(valuesOf));
    case 'array': {
      const minLength = z.toJSONSchema(schema, { io: 'input' }).minItems ?? 0;
      return fc.array(valuesOf(def.element), { minLength, maxLength: minLength + 4, size: 'max' });
    }
    case 'object': {
      const parts = Object.entries(def.shape);
      const requiredKeys = parts.filter(([, part]) => part.type !== 'optional').map(([key]) => key);
      const model = Object.fromEntries(parts.map(([key, part]) => [key, valuesOf(part)]));
      return fc.record(model, { requiredKeys, noNullPrototype: true });
    }
    case 'nullable':
      return fc.option(valuesOf(def.innerType));
    case 'pipe':
      return valuesOf(def.in);
    default:
      if (!def.innerType) throw new Error(`The suite cannot make values of type ${def.type}`);
      return valuesOf(def.innerType);
  }
}

/** The result, or undefined if the input was refused. Any other error is a fault. */
export function unlessRefused(attempt) {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** A flood's work grows with the length of a step, and as its cells shrink. */
function isQuick({ secondsPerStep = 60, cellSize = 15 }) {
  const side = typeof cellSize === 'number' ? cellSize : Math.min(cellSize.width, cellSize.height);
  return secondsPerStep <= 5 * side;
}

/** Checked documents of one pane and no edits. */
export function documentsOf(lab) {
  return fc
    .tuple(
      fc.integer({ min: 0, max: MAX_SEED }),
      isModel(lab) ? modelParamsOf(lab) : valuesOf(lab.params).filter(isQuick),
    )
    .map(([seed, params]) =>
      unlessRefused(() => checkDocument(lab, newDocument(lab, seed, params))),
    )
    .filter((document) => document !== undefined);
}

/** Every parameter under a field, however deep. */
export function fieldsUnder(field) {
  return field.children().flatMap((child) => [child, ...fieldsUnder(child)]);
}

/** Settings that take one live value from other parameters, or add or remove a list's entry. */
function settingsOf(lab) {
  return fc
    .tuple(documentsOf(lab), fc.nat(), fc.constantFrom('set', 'set', 'append', 'remove'))
    .map(([donor, choice, how]) => {
      const live = fieldsUnder(fieldTree(lab, donor.panes[0].setup.params)).filter(
        ({ restart }) => !restart,
      );
      if (live.length === 0) return {};
      const entries = live.filter(({ path }) => /^\w+\.\d+$/.test(path));
      if (how === 'set' || entries.length === 0) {
        const { path, value } = live[choice % live.length];
        return { [path]: value ?? null };
      }
      const { path, value } = entries[choice % entries.length];
      return how === 'remove' ? { [path]: null } : { [path.replace(/\d+$/, '-')]: value };
    });
}

/** What a user's hand might do. Some will not fit the run that they meet, and are refused. */
export function changesOf(lab) {
  const settings = settingsOf(lab).map((set) => ({ set }));
  if (lab.actions.schema instanceof z.ZodNever) return settings;
  return fc.oneof(
    settings,
    (isModel(lab) ? modelActionsOf(lab) : valuesOf(lab.actions.schema)).map((act) => ({ act })),
  );
}

/** Changes, each made after some more steps. */
export function scriptsOf(lab) {
  const line = fc.record({ steps: fc.nat(12), change: changesOf(lab) });
  return fc.array(line, { maxLength: 8, size: 'max' });
}
