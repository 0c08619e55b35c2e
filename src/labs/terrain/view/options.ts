import {
  type ChoiceOption,
  optionValue,
  type RangeOption,
  type ToggleOption,
} from '../../../kit/options.ts';
import { activeSlot } from '../../../store/store.ts';
import { takesSource } from '../model/flows/settings.ts';
import type { FlowRule } from '../model/handle.ts';
import { isTerrainWorld, type TerrainWorld } from '../model/world.ts';

export const THREE_D: ToggleOption = { id: 'threeD', label: '3D view', initial: false };

export const CONTOURS: ToggleOption = { id: 'contours', label: 'Contours', initial: false };

export const TOWNS: ToggleOption = { id: 'towns', label: 'Town names', initial: true };

/** The flood's legend offers the choices. */
export const FLOOD_MAP: ChoiceOption = {
  id: 'floodMap',
  label: 'Flood map',
  initial: 'now',
  choices: [],
};

export const BRUSH_HEIGHT: RangeOption = {
  id: 'brushHeight',
  label: 'Height',
  initial: 30,
  min: 1,
  max: 150,
  step: 1,
  unit: 'm',
};

export const SOURCE_KIND: ChoiceOption = {
  id: 'sourceKind',
  label: 'Source',
  initial: 'water',
  get choices() {
    const { world } = activeSlot().session.runs[0];
    const rules = isTerrainWorld(world) ? world.rules.filter(takesSource) : [];
    return rules.map(({ kind, label, help }) => ({
      value: kind,
      label: kind === 'flood' ? 'River' : label,
      help,
    }));
  },
};

/** The rule of a new source. The choice may be left over from a document with other rules. */
export function chosenRule({ rules }: TerrainWorld): FlowRule {
  return rules.find(({ kind }) => kind === optionValue(SOURCE_KIND)) ?? rules[0];
}
