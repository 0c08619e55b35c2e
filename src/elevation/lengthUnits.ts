import * as z from 'zod';

interface UnitInfo {
  readonly metres: number;
  readonly plural: string;
  /** Matches its names in lower case, without spaces or punctuation. */
  readonly spelling: RegExp;
}

/** A saved grid holds its unit's place in this table, so only add to its end. */
export const UNITS = {
  metre: { metres: 1, plural: 'metres', spelling: /^(?:m|masl|met(?:re|er)s?)$/ },
  foot: {
    metres: 0.3048,
    plural: 'feet',
    spelling: /^(?:intl?|international)?(?:ft|foot|feet)(?:intl?|international)?$/,
  },
  'us-foot': {
    metres: 1200 / 3937,
    plural: 'US survey feet',
    spelling: /^(?:(?:us|ussurvey|survey)(?:ft|foot|feet)|(?:ft|foot|feet)us)$/,
  },
  decimetre: { metres: 0.1, plural: 'decimetres', spelling: /^(?:dm|decimet(?:re|er)s?)$/ },
  centimetre: { metres: 0.01, plural: 'centimetres', spelling: /^(?:cm|centimet(?:re|er)s?)$/ },
  millimetre: { metres: 0.001, plural: 'millimetres', spelling: /^(?:mm|millimet(?:re|er)s?)$/ },
  kilometre: { metres: 1000, plural: 'kilometres', spelling: /^(?:km|kilomet(?:re|er)s?)$/ },
  inch: { metres: 0.0254, plural: 'inches', spelling: /^inch(?:es)?$/ },
  yard: { metres: 0.9144, plural: 'yards', spelling: /^(?:yd|yards?)$/ },
  fathom: { metres: 1.8288, plural: 'fathoms', spelling: /^fath(?:oms?)?$/ },
} satisfies Record<string, UnitInfo>;

export type LengthUnit = keyof typeof UNITS;
export const LENGTH_UNITS = z.keyof(z.object(UNITS)).options;

/** The unit that a name such as "ft", "Meters" or "US survey foot" stands for. */
export function lengthUnitNamed(name: string): LengthUnit | undefined {
  const letters = name.toLowerCase().replace(/[^a-z]/g, '');
  return LENGTH_UNITS.find((unit) => UNITS[unit].spelling.test(letters));
}

/** The unit that is so many metres long, to within `tolerance` of its length. */
export function lengthUnitOf(metres: number, tolerance = 5e-7): LengthUnit | undefined {
  return LENGTH_UNITS.find((unit) => Math.abs(UNITS[unit].metres / metres - 1) <= tolerance);
}
