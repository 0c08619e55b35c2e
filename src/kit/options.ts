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
