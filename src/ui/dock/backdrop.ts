import type uPlot from 'uplot';
import { create } from 'zustand';

/** What is drawn behind the chart's lines, given their colours. */
export type Backdrop = (colors: readonly string[], log: boolean) => uPlot.Plugin;

export const useBackdrop = create<{ backdrop?: Backdrop }>(() => ({}));
