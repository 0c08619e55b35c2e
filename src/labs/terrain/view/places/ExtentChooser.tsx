import { Mountain } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { clamp, rounded } from '../../../../core/text/numbers.ts';
import { positionText } from '../../../../elevation/facts.ts';
import type { Grid } from '../../../../elevation/grid.ts';
import { Button } from '../../../../kit/Button.tsx';
import { FieldRow, SegmentedRow } from '../../../../kit/inputs.tsx';
import { NumberBox } from '../../../../kit/NumberBox.tsx';
import { TileSource } from '../../../../kit/places/TileSource.tsx';
import { useTiles } from '../../../../kit/places/useTiles.tsx';
import { Slider } from '../../../../kit/Slider.tsx';
import type { Survey } from '../../../../places/heights.ts';
import { type FetchedLand, gridOf, landOf } from '../../../../places/land.ts';
import type { BelowZero } from '../../../../places/place.ts';
import { likelyBelowZero, mayHaveSea } from '../../../../places/sea.ts';
import {
  CELLS,
  EXTENT,
  FORT_COLLINS,
  frameOf,
  MAX_LATITUDE,
  middleOf,
  type Site,
  type Square,
} from '../../../../places/site.ts';
import { TOWNS_CREDIT } from '../../../../places/towns.ts';
import { usePreferences } from '../../../../store/preferences.ts';
import { ExtentMap } from './ExtentMap.tsx';
import type { Found } from './PlaceSearch.tsx';
import { SeaQuestion } from './SeaQuestion.tsx';
import { type Start, STARTS } from './starts.ts';
import { extentOf, viewFor, viewRound } from './views.ts';

const DETAILS = [
  { value: '250', label: 'Coarse', help: '250 cells a side, which runs fastest.' },
  { value: '500', label: 'Medium', help: '500 cells a side.' },
  { value: '1000', label: 'Fine', help: '1,000 cells a side, which runs slowly.' },
];

/** Any change makes a square of the assignment's grid. */
function changed(site: Site, change: Partial<Square>): Square {
  const { latitude, longitude, extent, cells } = {
    ...(site === FORT_COLLINS
      ? { ...middleOf(site), extent: extentOf(site), cells: CELLS.usual }
      : site),
    ...change,
  };
  return {
    latitude: clamp(Number(latitude.toFixed(5)), -MAX_LATITUDE, MAX_LATITUDE),
    longitude: Number(longitude.toFixed(5)),
    extent: clamp(extent, EXTENT.min, EXTENT.max),
    cells,
  };
}

function gridText(site: Site): string {
  const { rows, columns, ground } = frameOf(site);
  const sides = [...new Set([ground.width, ground.height].map(rounded))].join(' × ');
  return `${rows} × ${columns} cells of ${sides} m, round ${positionText(middleOf(site))}`;
}

interface ExtentChooserProps {
  readonly found: Found;
  readonly onLand: (land: FetchedLand, start: Start) => void;
  readonly onBack: () => void;
}

export function ExtentChooser({ found, onLand, onBack }: ExtentChooserProps): ReactNode {
  const [site, setSite] = useState(found.site);
  const [view, setView] = useState(() => viewRound(site));
  const [relief, setRelief] = useState<{ view: Site; tiles: string; grid: Grid }>();
  const tiles = usePreferences((preferences) => preferences.tiles);
  /** The address that the user asked for the relief. */
  const asked = useRef<string>(undefined);
  const [start, setStart] = useState<Start>(site === FORT_COLLINS ? 'disaster' : 'flood');
  const [doubt, setDoubt] = useState<{ survey: Survey; likely: BelowZero }>();
  const [preview, land] = [useTiles(), useTiles()];
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), [doubt]);

  function fetchRelief(of: Site): void {
    land.cancel();
    asked.current = tiles;
    preview.start(async (fetchSurvey) => {
      const survey = await fetchSurvey(of);
      setRelief({ view: of, tiles, grid: gridOf(survey, await likelyBelowZero(survey)) });
    });
  }
  function change(to: Partial<Square>): Site {
    const next = changed(site, to);
    land.cancel();
    setSite(next);
    return next;
  }
  /** Once the user has asked for the relief, it follows the view, but not to another server. */
  function refit(to = site): void {
    const next = viewFor(to, view);
    setView(next);
    if (next !== view && asked.current === tiles && (relief || preview.busy)) fetchRelief(next);
  }
  function fetchLand(): void {
    preview.cancel();
    land.start(async (fetchSurvey, signal) => {
      const survey = await fetchSurvey(site);
      if (!mayHaveSea(survey)) return onLand(landOf(survey, 'land'), start);
      const likely = await likelyBelowZero(survey);
      if (!signal.aborted) setDoubt({ survey, likely });
    });
  }

  if (doubt) {
    const open = (answer: BelowZero): void =>
      land.start(async () => onLand(landOf(doubt.survey, answer), start));
    return (
      <>
        <SeaQuestion {...doubt} onAnswer={open} onBack={() => setDoubt(undefined)} />
        {land.failed && land.status}
      </>
    );
  }
  const detail =
    found.site === FORT_COLLINS && site !== FORT_COLLINS
      ? 'No longer the assignment’s grid'
      : found.detail;
  const shaded = relief?.view === view && relief.tiles === tiles;
  return (
    <div className="extent-chooser">
      <div className="stack">
        <ExtentMap
          {...{ view, site }}
          relief={shaded ? relief.grid : undefined}
          onMove={change}
          onRelease={() => refit()}
        />
        <div className="spread">
          <span className="hint">{TOWNS_CREDIT}</span>
          <Button
            icon={Mountain}
            aria-disabled={shaded}
            onClick={() => shaded || fetchRelief(view)}
          >
            Fetch the relief
          </Button>
        </div>
        {preview.status}
      </div>
      <div className="stack">
        <h3 ref={heading} tabIndex={-1}>
          {found.name} <span className="muted">{detail}</span>
        </h3>
        <div>
          <FieldRow label="Extent">
            <span className="unit">km</span>
            <NumberBox
              aria-label="Extent in kilometres"
              value={extentOf(site)}
              onCommit={(extent) => refit(change({ extent }))}
            />
          </FieldRow>
          <Slider
            aria-label="Extent"
            range={{ min: EXTENT.min, max: EXTENT.max, step: 0.5, logarithmic: true }}
            value={extentOf(site)}
            onChange={(extent) => refit(change({ extent }))}
          />
        </div>
        <SegmentedRow
          label="Detail"
          value={site === FORT_COLLINS ? undefined : String(site.cells)}
          choices={DETAILS}
          onChange={(cells) => change({ cells: Number(cells) })}
        />
        <p className="hint" role="status">
          {gridText(site)}
        </p>
        <SegmentedRow
          label="Start with"
          value={start}
          choices={STARTS}
          onChange={(next) => {
            land.cancel();
            setStart(next);
          }}
        />
        <TileSource />
        {land.status}
        <div className="button-row">
          <Button
            variant="primary"
            aria-disabled={land.busy}
            onClick={() => land.busy || fetchLand()}
          >
            {land.failed ? 'Try again' : start === 'flood' ? 'Fetch and flood' : 'Fetch the land'}
          </Button>
          <Button onClick={land.busy ? land.cancel : onBack}>
            {land.busy ? 'Cancel' : 'Back'}
          </Button>
        </div>
      </div>
    </div>
  );
}
