/** A `ref` for what a button brings up, which in a long dialog or panel may be out of sight. */
export function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
