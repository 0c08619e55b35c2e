import type { Choice } from '../core/fields.ts';
import { activeSlot, type LabSlot, useSlot } from '../store/store.ts';

interface Named {
  readonly id: string;
  readonly label: string;
}

export interface ToggleOption extends Named {
  readonly kind: 'toggle';
  readonly initial: boolean;
}

export interface ChoiceOption extends Named {
  readonly kind: 'choice';
  readonly initial: string;
  readonly choices: readonly Choice[];
}

export interface RangeOption extends Named {
  readonly kind: 'range';
  readonly initial: number;
  readonly min: number;
  readonly max: number;
  readonly step: number;
  readonly unit?: string;
}

/** A setting of a view or a tool. It is never part of a run. */
export type ViewOption = ToggleOption | ChoiceOption | RangeOption;

export function optionValue(option: ToggleOption, slot?: LabSlot): boolean;
export function optionValue(option: ChoiceOption, slot?: LabSlot): string;
export function optionValue(option: RangeOption, slot?: LabSlot): number;
export function optionValue(option: ViewOption, slot?: LabSlot): ViewOption['initial'];
export function optionValue(option: ViewOption, slot = activeSlot()): ViewOption['initial'] {
  return slot.options[option.id] ?? option.initial;
}

export function useOption(option: ToggleOption): boolean;
export function useOption(option: ChoiceOption): string;
export function useOption(option: RangeOption): number;
export function useOption(option: ViewOption): ViewOption['initial'];
export function useOption(option: ViewOption): ViewOption['initial'] {
  return useSlot((slot) => optionValue(option, slot));
}
