import type { ReactNode } from 'react';
import type { Choice } from '../core/params/fields.ts';
import { activeSlot, type LabSlot, useSlot } from '../store/store.ts';

interface Named {
  readonly id: string;
  readonly label: string;
}

export interface ToggleOption extends Named {
  readonly initial: boolean;
}

export interface ChoiceOption extends Named {
  readonly initial: string;
  readonly choices: readonly Choice[];
}

export interface RangeOption extends Named {
  readonly initial: number;
  readonly min: number;
  readonly max: number;
  readonly step: number;
  readonly unit?: string;
}

/** A setting of a view or a tool. It is never part of a run. */
export type ViewOption = ToggleOption | ChoiceOption | RangeOption;

/** Settings that draw their own controls, since what they offer depends on the world. */
export interface OwnControls {
  readonly id: string;
  Controls(this: void): ReactNode;
}

/** The view option that holds the user's choice of chart, such as a metric's name. */
export const CHART_OPTION = 'chart';

export const TRAILS: ToggleOption = { id: 'trails', label: 'Trails', initial: false };

export const TRAIL_LENGTH: RangeOption = {
  id: 'trailLength',
  label: 'Trail length',
  initial: 120,
  min: 20,
  max: 600,
  step: 20,
  unit: 'steps',
};

export function optionValue<Option extends ViewOption>(
  option: Option,
  slot?: LabSlot,
): Option['initial'];
export function optionValue(option: ViewOption, slot = activeSlot()): ViewOption['initial'] {
  return slot.options[option.id] ?? option.initial;
}

export function useOption<Option extends ViewOption>(option: Option): Option['initial'] {
  return useSlot((slot) => optionValue(option, slot));
}
