/** A coordinate system, GDAL's notes and its mask of holes, and the world files that place a TIFF or a PNG. */
export const COMPANION_ENDINGS = {
  projection: /\.prj$/i,
  notes: /\.aux\.xml$/i,
  mask: /\.msk$/i,
  world: /\.(?:tfw|tiff?w|pgw|pngw|wld)$/i,
};

export function isCompanion(name: string): boolean {
  return Object.values(COMPANION_ENDINGS).some((ending) => ending.test(name));
}

/** Whether a file beside `landName` describes it, as `dem.prj`, `dem.tfw` and `dem.tif.aux.xml` do `dem.tif`. */
export function isCompanionOf(landName: string, name: string): boolean {
  const whole = landName.toLowerCase().replace(/\.(?:gz|zip)$/, '');
  const [, stem, extension = ''] = /^(.*?)(?:\.([^./]+))?$/s.exec(whole) ?? [];
  const endings = ['prj', 'wld', `${extension}w`, `${extension[0]}${extension.at(-1)}w`];
  const names = [
    ...endings.map((ending) => `${stem}.${ending}`),
    `${whole}.prj`,
    `${whole}.aux.xml`,
    `${whole}.msk`,
  ];
  return isCompanion(name) && names.includes(name.toLowerCase());
}
