import * as z from 'zod';
import { type FieldInfo, infoOf } from '../core/params/fields.ts';
import type { Lab } from '../core/lab.ts';
import { childPath } from '../core/params/paths.ts';
import { withCommas } from '../core/text/numbers.ts';
import { withUnit } from '../core/text/words.ts';
import { columns } from './terminal.ts';

function accepted(info: FieldInfo): string {
  if (info.control === 'choice') return info.choices.map(({ value }) => value).join(', ');
  if (info.control === 'color') return '#rrggbb';
  if (info.control !== 'number') return '';
  return `${withCommas(info.min)} to ${withCommas(info.max)} ${info.unit ?? ''}`.trim();
}

function entry(path: string, info: FieldInfo, byDefault: unknown): string[] {
  const facts = [
    accepted(info),
    byDefault === undefined || typeof byDefault === 'object'
      ? ''
      : `default ${JSON.stringify(byDefault)}`,
    info.restart ? 'restarts the run' : '',
  ];
  return [`${path}  ${facts.filter(Boolean).join('; ')}`.trimEnd(), `    ${info.help}`];
}

/**
 * The fields of a schema. For a union it gives every alternative, unlike the page, which shows the
 * one in use.
 */
function partsOf(schema: z.core.$ZodType, path: string): string[] {
  if (schema instanceof z.ZodArray) return describe(schema.element, `${path}.N`);
  if (schema instanceof z.ZodUnion) return schema.options.flatMap((each) => describe(each, path));
  if (!(schema instanceof z.ZodObject)) return [];
  const shape: z.core.$ZodShape = schema.shape;
  const [[tagName, tag] = []] = Object.entries(shape);
  const lines = Object.entries(shape).flatMap(([name, part]) =>
    describe(part, childPath(path, name)),
  );
  if (!(tag instanceof z.ZodLiteral)) return lines;
  const heading = `with ${path}.${tagName}=${[...tag.values].join(' or ')}:`;
  return [heading, ...lines.map((line) => `  ${line}`)];
}

function describe(
  schema: z.core.$ZodType,
  path: string,
  known?: FieldInfo,
  initial?: unknown,
): string[] {
  const info = known ?? infoOf(schema);
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault) {
    return describe(schema.unwrap(), path, info, schema.def.defaultValue);
  }
  if (schema instanceof z.ZodOptional) return describe(schema.unwrap(), path, info, initial);
  // A program's choice takes its numbers as text too, and is described once.
  if (schema instanceof z.ZodUnion && infoOf(schema.options[0])?.control === 'choice' && !info)
    return describe(schema.options[0], path, info, initial);
  if (schema instanceof z.ZodPipe) return describe(schema.in, path, info, initial);
  return [...(info ? entry(path, info, initial) : []), ...partsOf(schema, path)];
}

/** A lab's parameter table and its metrics, as `--help` prints them. */
export function parameterHelp(lab: Lab): string {
  if (lab.needsProgram)
    return 'Each model has its own parameters and metrics: "emlab parameters FILE" lists them.';
  const metrics = lab.metrics.map((metric) => ['', metric.name, withUnit(metric)]);
  return [
    `Parameters of ${lab.name}, for --set and --vary (N counts a list's entries from 0):`,
    ...describe(lab.params, '').map((line) => `  ${line}`),
    '',
    `Metrics of ${lab.name}:`,
    columns(metrics).trimEnd(),
  ].join('\n');
}
