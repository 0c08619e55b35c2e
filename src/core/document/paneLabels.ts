// A pane's own name and colour, which must stay true to it as the panes change.
import { allSame, isSame } from '../params/paths.ts';
import type { Pane } from './document.ts';

/** Each pane's place in the palette. */
export function paneColors(panes: readonly Pane[]): number[] {
  return panes.map(({ color }, index) => color ?? index);
}

export function withColors(panes: readonly Pane[], colors: readonly number[]): Pane[] {
  return panes.map((pane, index) => {
    const { color = index, ...plain } = pane;
    if (color === colors[index]) return pane;
    return colors[index] === index ? plain : { ...plain, color: colors[index] };
  });
}

/** Adds a last pane like this one, without its name and in a colour of its own. */
export function withPaneAdded(panes: readonly Pane[], { setup, events, edits }: Pane): Pane[] {
  const colors = paneColors(panes);
  let unused = 0;
  while (colors.includes(unused)) unused++;
  return withColors([...panes, { setup, events, edits }], [...colors, unused]);
}

/**
 * Drops a pane's name, such as "10 × 30" or "Dammed", once the setup that it describes has changed.
 */
export function withTrueNames(before: readonly Pane[], after: readonly Pane[]): Pane[] {
  return after.map((pane, index) => {
    const { name, ...unnamed } = pane;
    const [was, is] = [before[index].setup, pane.setup];
    if (name === undefined || was === is) return pane;
    const numbers: string[] = name.match(/\d+(?:\.\d+)?/g) ?? [];
    const wasNamedFor = (param: string): boolean =>
      numbers.includes(JSON.stringify(was.params[param])) ||
      !allSame(before.map(({ setup }) => setup.params[param]));
    const changed = Object.keys(was.params).filter(
      (param) => !isSame(was.params[param], is.params[param]),
    );
    const lostItsOwn =
      !allSame(before.map(({ setup }) => setup.placements)) &&
      was.placements.some((action) => !is.placements.includes(action));
    return lostItsOwn || changed.some(wasNamedFor) ? unnamed : pane;
  });
}
