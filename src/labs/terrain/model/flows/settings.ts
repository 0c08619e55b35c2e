// An entry of the `flows` parameter: its rule's own fields, and those that every flow has.
import * as z from 'zod';
import { colorField, numberField, textField } from '../../../../core/params/fields.ts';
import { MAX_RUNNING_CELLS } from '../../../../elevation/grid.ts';
import type { FlowRule, Rules, SettingsOf } from '../handle.ts';
import type { Place } from '../land/land.ts';

export type FlowSettings = { kind: string; color: string; name?: string; id?: number };
export type SourceSettings = FlowSettings & Place;

/** The settings of each of these rules, as a union by `kind`. */
export type EntryOf<Rule> =
  Rule extends FlowRule<infer Fields, infer Kind>
    ? FlowSettings & { kind: Kind } & SettingsOf<Fields>
    : never;

/** Lets a flow keep its amounts while others come and go. Filled in where it is left out. */
export const flowId = z.int().min(1).max(1e9).optional();
const nameField = textField({ label: 'Name', help: "The flow's name on the map." });
const flowColor = colorField({ label: 'Colour', help: "The flow's colour on the map." });

function placeField(label: string, edge: string): z.ZodNumber {
  const help = `Where the source is, counted from 0 at the ${edge} edge.`;
  const slider = { min: 0, max: 599, step: 1 };
  return numberField({ label, help, integer: true, min: 0, max: MAX_RUNNING_CELLS - 1, slider });
}

export const sourceFields = {
  row: placeField('Row', 'north'),
  column: placeField('Column', 'west'),
};

export function settingsFor(rules: Rules): z.ZodType<FlowSettings> {
  const [first, ...others] = rules.map(({ kind, fields, color }) =>
    z.strictObject({
      kind: z.literal(kind),
      ...fields,
      color: flowColor.default(color),
      name: nameField.optional(),
      id: flowId,
    }),
  );
  return z.discriminatedUnion('kind', [first, ...others]);
}

export function ruleOf(rules: Rules, { kind }: Pick<FlowSettings, 'kind'>): FlowRule {
  const rule = rules.find((each) => each.kind === kind);
  if (!rule) throw new Error(`this lab has no flow of the kind ${kind}`);
  return rule;
}

export function hasSource(settings: FlowSettings): settings is SourceSettings {
  return 'row' in settings;
}

export function takesSource({ fields }: FlowRule): boolean {
  return 'row' in fields;
}

/** Each flow's own name, or else its kind, numbered where there are several. */
export function flowNames(rules: Rules, flows: readonly FlowSettings[]): string[] {
  return flows.map((flow) => {
    const alike = flows.filter(({ kind }) => kind === flow.kind);
    const number = alike.length > 1 ? ` ${alike.indexOf(flow) + 1}` : '';
    return flow.name || `${ruleOf(rules, flow).label}${number}`;
  });
}
