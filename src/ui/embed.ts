/** With `?embed`, the paths of the sliders to show, as in `?embed=speed,robots`. */
export function embeddedSliders(): string[] | undefined {
  return new URLSearchParams(location.search).get('embed')?.split(',').filter(Boolean);
}
