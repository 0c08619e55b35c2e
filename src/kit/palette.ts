// After Okabe and Ito, so that colour-blind eyes tell them apart.
const ON_LIGHT = ['#0060a0', '#c24e00', '#a8457f', '#00664b', '#3b2f8f', '#8a6100'];
const ON_DARK = ['#56b4e9', '#f2a93b', '#e88fc0', '#3fd0a4', '#f0e442', '#ff7f50'];

export const DISTINCT_COLORS = ON_LIGHT.length;

/** One of a few colours for agents, which show on a dark ground or on a light one. */
export function distinctColor(index: number, onDark: boolean): string {
  const palette = onDark ? ON_DARK : ON_LIGHT;
  return palette[index % palette.length];
}
