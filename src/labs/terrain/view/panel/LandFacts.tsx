import './landFacts.css';
import { Undo2 } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { Settings } from '../../../../core/params/paths.ts';
import { groundText, heightsText } from '../../../../elevation/facts.ts';
import { type CellSize, type CellUnit, groundCellSize } from '../../../../elevation/grid.ts';
import { LENGTH_UNITS, UNITS } from '../../../../elevation/lengthUnits.ts';
import { Button } from '../../../../kit/Button.tsx';
import { FieldRow, SegmentedRow, SelectRow } from '../../../../kit/inputs.tsx';
import { NumberBox } from '../../../../kit/NumberBox.tsx';
import { edit, setParam } from '../../../../store/revisions.ts';
import { USUAL_CELL } from '../../model/land/stencil.ts';
import type { Landscape } from '../../model/land/land.ts';
import { MARGINS, type TerrainParams } from '../../model/params.ts';

interface LandProps {
  readonly landscape: Landscape;
  readonly params: TerrainParams;
}

const RESTARTS = 'Changing this restarts the run';
const OTHER_UNITS: readonly CellUnit[] = ['metre', 'foot', 'us-foot', 'kilometre', 'degree'];

function unitName(unit: CellUnit): string {
  if (unit === 'degree') return 'degrees';
  if (unit === 'web-mercator') return 'Web Mercator metres';
  return unit === 'other' ? "the map's own unit" : UNITS[unit].plural;
}

function short(metres: number): number {
  return Number(metres.toPrecision(5));
}

function setCellSize({ width, height }: CellSize): void {
  setParam('cellSize', width === height ? width : { width, height });
}

function CellSizeRow({ landscape }: LandProps): ReactNode {
  const size = groundCellSize(landscape);
  const shared = { placeholder: '?', title: RESTARTS };
  return (
    <FieldRow label="Cell size">
      <span className="unit">m</span>
      <NumberBox
        {...shared}
        aria-label="Cell width"
        value={size && short(size.width)}
        // Square cells stay square, so that one number is enough for most land.
        onCommit={(width) =>
          setCellSize({ width, height: !size || size.width === size.height ? width : size.height })
        }
      />
      <span aria-hidden>×</span>
      <NumberBox
        {...shared}
        aria-label="Cell height"
        value={size && short(size.height)}
        onCommit={(height) => setCellSize({ width: size?.width ?? height, height })}
      />
    </FieldRow>
  );
}

/** Choosing another unit sets the cell size that the file's numbers would then mean. */
function CellUnitRow({ landscape, params }: LandProps): ReactNode {
  const original = landscape.uncorrected ?? landscape;
  const { cell } = original;
  if (!cell) return null;
  const own = cell.unit ?? 'metre';
  const sizeIn = (unit: CellUnit): CellSize | undefined =>
    groundCellSize(
      unit === own ? original : { ...original, ground: undefined, cell: { ...cell, unit } },
    );
  const units = [...new Set([own, ...OTHER_UNITS])];
  const now = groundCellSize(landscape);
  const chosen = units.find(
    (unit) => sizeIn(unit)?.width === now?.width && sizeIn(unit)?.height === now?.height,
  );
  const choices = units.map((value) => ({ value, label: unitName(value) }));
  return (
    <SelectRow<CellUnit | 'typed'>
      label="Cells given in"
      value={chosen ?? 'typed'}
      choices={chosen ? choices : [...choices, { value: 'typed', label: 'as typed above' }]}
      onChange={(unit) => {
        const size = unit !== 'typed' && sizeIn(unit);
        if (unit === own && params.cellSize !== undefined) setParam('cellSize', null);
        else if (size) setCellSize(size);
      }}
    />
  );
}

function HeightUnitRow({ landscape }: LandProps): ReactNode {
  const { heightUnit: own = 'metre' } = landscape.uncorrected ?? landscape;
  return (
    <SelectRow
      label="Heights given in"
      value={landscape.heightUnit ?? 'metre'}
      choices={LENGTH_UNITS.map((value) => ({ value, label: unitName(value) }))}
      onChange={(unit) => setParam('elevation.heightUnit', unit === own ? null : unit)}
    />
  );
}

/** The settings that take back the corrections of the land's size and of its edges. */
export function withoutCorrections({ cellSize, margin }: TerrainParams): Settings {
  return { ...(cellSize !== undefined && { cellSize: null }), ...(margin && { margin: null }) };
}

/** The land's size and heights, and for land that was not generated, controls to correct them. */
export function LandFacts(props: LandProps): ReactNode {
  const { landscape, params } = props;
  const { elevation, cellSize, margin } = params;
  const [heights, holes] = useMemo(
    () => [heightsText(landscape.heights), landscape.heights.includes(NaN)] as const,
    [landscape],
  );
  // Fetched land has a credit, and its units are in no doubt.
  const credit = 'heights' in elevation && elevation.credit;
  const imported = 'heights' in elevation && !credit;
  return (
    <>
      <dl className="land-facts">
        <dt>On the ground</dt>
        <dd>{groundText(landscape)}</dd>
        <dt>Heights</dt>
        <dd>{heights}</dd>
      </dl>
      {credit && <p className="hint">{credit}</p>}
      <CellSizeRow {...props} />
      {!groundCellSize(landscape) && (
        <p className="hint">
          {landscape.assumesCellSize
            ? `Without a cell size, a wildfire on this land takes ${USUAL_CELL.width} m.`
            : 'The file gives no cell size. A flood, a wildfire and the scale bar need one.'}
        </p>
      )}
      {imported && <CellUnitRow {...props} />}
      {imported && <HeightUnitRow {...props} />}
      {(margin || landscape.walled) && holes && (
        <SegmentedRow
          label="Missing margin"
          value={margin ?? 'wall'}
          choices={MARGINS}
          onChange={(next) => setParam('margin', next)}
        />
      )}
      {cellSize !== undefined && (
        <Button icon={Undo2} title={RESTARTS} onClick={() => edit({ set: { cellSize: null } })}>
          Reset the cell size
        </Button>
      )}
    </>
  );
}
