// The unit of a grid's heights: as its file says, or else as the user does.
import { quoted } from '../core/errors.ts';
import { capitalised } from '../core/text/words.ts';
import type { CellUnit } from './grid.ts';
import { type Interview, refuseAnswer } from './interview.ts';
import {
  LENGTH_UNITS,
  type LengthUnit,
  lengthUnitNamed,
  lengthUnitOf,
  UNITS,
} from './lengthUnits.ts';
import type { Description, SystemFacts } from './place/description.ts';
import type { Source } from './source.ts';

/** The feet of other countries and times differ from ours by less than this share. */
const OLD_FEET = 2e-5;

function unitOfLength(metres: number): LengthUnit | undefined {
  return lengthUnitOf(metres) ?? lengthUnitOf(metres, OLD_FEET);
}

function ask(interview: Interview, doubt: string, suggestion: LengthUnit = 'metre'): LengthUnit {
  const other = suggestion === 'metre' ? 'foot' : suggestion;
  const label = other.endsWith('foot') ? 'Feet' : capitalised(UNITS[other].plural);
  const choices = [
    { value: other, label },
    { value: 'metre', label: 'Metres' },
  ];
  const prompt = `${doubt}. What are the heights in?`;
  const answer = interview.text({ option: 'height-unit', prompt, choices, suggestion });
  return (
    lengthUnitNamed(answer) ??
    refuseAnswer('height-unit', answer, `one of ${LENGTH_UNITS.join(', ')}`)
  );
}

export function settleHeightUnit(
  { heightUnit, mentionedUnit }: Source,
  { unitName = '' }: Description,
  facts: SystemFacts | undefined,
  cellUnit: CellUnit | undefined,
  interview: Interview,
): LengthUnit {
  if (interview.has('height-unit')) return ask(interview, 'You gave a unit');
  const metres = Math.abs(facts?.metresPerHeightUnit ?? 0);
  // A name may go on, as in "metres above sea level".
  const named = lengthUnitNamed(unitName) ?? lengthUnitNamed(unitName.split(/[\s(]/)[0]);
  const declared = heightUnit ?? named ?? unitOfLength(metres);
  if (declared) return declared;
  if (!/^(?:unknown|unspecified|none|)$/i.test(unitName)) {
    return ask(
      interview,
      `The file's heights are in ${quoted(unitName)}, which is not a known unit`,
    );
  }
  if (metres > 0) return ask(interview, `The file's heights are in a unit of ${metres} m`);
  const mapUnits = [cellUnit, unitOfLength(facts?.metresPerUnit ?? 1)];
  const hint =
    (['foot', 'us-foot'] as const).find((foot) => mapUnits.includes(foot)) ?? mentionedUnit;
  if (!hint) return 'metre';
  const doubt = `The file speaks of ${UNITS[hint].plural}, but names no unit for its heights`;
  return ask(interview, doubt, hint);
}
