import { isCompanion, isCompanionOf } from '../../elevation/companions.ts';

/** What GIS programs leave beside a map, and nobody means to open. */
const BY_PRODUCT = /\.(?:ovr|xml|rrd|aux|cpg|dbf)$/i;

interface Chosen {
  /** The file to open, and then its companions. */
  readonly files: readonly File[];
  /** Whether others could have been opened instead. */
  readonly passedOver: boolean;
}

/** Sorts out files that were picked or dropped together. */
export function chooseFiles(all: readonly File[]): Chosen {
  const openable = all.filter(({ name }) => !isCompanion(name) && !BY_PRODUCT.test(name));
  const [main = all[0]] = openable;
  const named = all.filter(({ name }) => isCompanionOf(main.name, name));
  // With one map among them, the companions can be no other's, whatever their names.
  const others = openable.length === 1 ? all.filter(({ name }) => isCompanion(name)) : [];
  return { files: [...new Set([main, ...named, ...others])], passedOver: openable.length > 1 };
}
