// A flood's entry in `flows`. All such entries feed one body of water, on one ground.
import { choiceField, numberField } from '../../../../core/params/fields.ts';
import { type FlowSettings, sourceFields } from '../flows/settings.ts';
import type { FloodHandle, SettingsOf } from '../handle.ts';

const USUAL = { infiltration: 0, roughness: 0.04, edges: 'open', pits: 'drain' } as const;

export const floodFields = {
  rain: numberField({
    label: 'Rain',
    help: 'Falls evenly on all the land. A heavy storm brings 50 mm in an hour.',
    unit: 'mm/h',
    min: 0,
    max: 10_000,
    slider: { min: 0, max: 200, step: 1 },
  }).default(0),
  duration: numberField({
    label: 'Rain lasts',
    help: 'Counted from when this flood was added. A river flows on after the rain.',
    unit: 'minutes',
    min: 0,
    max: 1e9,
    slider: { min: 0, max: 720, step: 5 },
  }).default(60),
  inflow: numberField({
    label: 'Inflow',
    help: 'The water that enters at the source, for as long as the run lasts.',
    unit: 'm³/s',
    min: 0,
    max: 1e7,
    slider: { min: 0, max: 2000, step: 5 },
  }).default(0),
  row: sourceFields.row.optional(),
  column: sourceFields.column.optional(),
  initialDepth: numberField({
    label: 'Starting depth',
    help: 'Water on every cell when the flood begins. A change shows after Restart.',
    unit: 'm',
    min: 0,
    max: 1000,
    slider: { min: 0, max: 5, step: 0.05 },
  }).default(0),
  infiltration: numberField({
    label: 'Infiltration',
    help: 'How fast water soaks away: about 1 mm/h into clay, 10 into loam and 30 into sand.',
    unit: 'mm/h',
    min: 0,
    max: 10_000,
    slider: { min: 0, max: 50, step: 0.5 },
  }).default(USUAL.infiltration),
  roughness: numberField({
    label: 'Roughness',
    help: "Manning's n: about 0.015 for paving, 0.04 for pasture and 0.1 for forest.",
    min: 0.001,
    max: 1,
    slider: { min: 0.01, max: 0.2, step: 0.005 },
  }).default(USUAL.roughness),
  edges: choiceField({
    label: 'Edges',
    help: 'What the water meets where the land ends.',
    choices: [
      { value: 'open', label: 'Open', help: 'Water runs off, as if the land went on.' },
      { value: 'closed', label: 'Closed', help: 'A wall holds the water in.' },
    ],
  }).default(USUAL.edges),
  pits: choiceField({
    label: 'Small pits',
    help: 'Measured heights have false hollows, where a valley is narrower than a cell.',
    choices: [
      { value: 'drain', label: 'Drain', help: 'Each gets a way out. Lakes and dams still hold.' },
      { value: 'keep', label: 'Keep', help: 'Every hollow holds water.' },
    ],
  }).default(USUAL.pits),
};

export type FloodSettings = FlowSettings & SettingsOf<typeof floodFields>;

/** The settings that all floods share. */
export const GROUND_SETTINGS = ['infiltration', 'roughness', 'edges', 'pits'] as const;
export type Ground = Pick<FloodSettings, (typeof GROUND_SETTINGS)[number]>;

export function isFlood(settings: FlowSettings): settings is FloodSettings {
  return settings.kind === 'flood';
}

/** For each shared setting, the first value that is not the default. */
export function groundOf(floods: readonly Ground[]): Ground {
  const shared = <Name extends keyof Ground>(name: Name): Ground[Name] =>
    (floods.find((flood) => flood[name] !== USUAL[name]) ?? floods[0])[name];
  return {
    infiltration: shared('infiltration'),
    roughness: shared('roughness'),
    edges: shared('edges'),
    pits: shared('pits'),
  };
}

/** A shared setting for which this flood asks in vain, as an earlier one has another value. */
export function overruled(flood: Ground, ground: FloodHandle['ground']): keyof Ground | undefined {
  return GROUND_SETTINGS.find(
    (name) => flood[name] !== USUAL[name] && flood[name] !== ground[name],
  );
}
