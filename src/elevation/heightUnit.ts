// The unit of a grid's heights: as its file says, or else as the user does.
import { quoted } from '../core/errors.ts';
import type { CellUnit } from './grid.ts';
import { type Interview, refuseAnswer } from './interview.ts';
import {
  LENGTH_UNITS,
  type LengthUnit,
  lengthUnitNamed,
  lengthUnitOf,
  UNITS,
} from './lengthUnits.ts';

export interface HeightClaims {
  /** From a heading, or the format itself. */
  readonly unit?: LengthUnit;
  /** From GDAL's metadata, in any words. */
  readonly name?: string;
  /** From the coordinate system. */
  readonly metres?: number;
  /** The unit of the map, by its system and as it was settled. Heights may well be in the same. */
  readonly metresAcross?: number;
  readonly cellUnit?: CellUnit;
}

/** The feet of other countries and times differ from ours by less than this share. */
const OLD_FEET = 2e-5;

function unitOfLength(metres: number): LengthUnit | undefined {
  return lengthUnitOf(metres) ?? lengthUnitOf(metres, OLD_FEET);
}

function ask(interview: Interview, doubt: string, suggestion: LengthUnit): LengthUnit {
  const answer = interview.text({
    option: 'height-unit',
    prompt: `${doubt}. What are the heights in?`,
    choices: [
      { value: suggestion === 'metre' ? 'foot' : suggestion, label: 'Feet' },
      { value: 'metre', label: 'Metres' },
    ],
    suggestion,
  });
  return (
    lengthUnitNamed(answer) ??
    refuseAnswer('height-unit', answer, `one of ${LENGTH_UNITS.join(', ')}`)
  );
}

export function settleHeightUnit(
  { unit, name, metres, metresAcross, cellUnit }: HeightClaims,
  interview: Interview,
): LengthUnit {
  if (interview.has('height-unit')) return ask(interview, 'You gave a unit', 'metre');
  // A name may go on, as in "metres above sea level".
  const named =
    name === undefined
      ? undefined
      : (lengthUnitNamed(name) ?? lengthUnitNamed(name.split(/[\s(]/)[0]));
  const measured = metres === undefined ? undefined : unitOfLength(metres);
  const said = unit ?? named ?? measured;
  if (said) return said;
  if (name !== undefined && !/^(?:unknown|unspecified|none)$/i.test(name)) {
    return ask(
      interview,
      `The file gives its heights in ${quoted(name)}, which is not a known unit`,
      'metre',
    );
  }
  if (metres !== undefined)
    return ask(interview, `The file gives its heights in a unit of ${metres} m`, 'metre');
  const across = [cellUnit, metresAcross && unitOfLength(metresAcross)];
  const foot = (['foot', 'us-foot'] as const).find((each) => across.includes(each));
  if (!foot) return 'metre';
  return ask(
    interview,
    `The file's cells are in ${UNITS[foot].plural}, but it names no unit for its heights`,
    foot,
  );
}
