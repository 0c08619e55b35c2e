import { useEffect, useState } from 'react';
import { withCommas } from '../../core/text/numbers.ts';
import type { Run } from '../../core/run/run.ts';
import { useReadout } from '../../store/frames.ts';
import type { LabView } from '../../kit/labView.ts';
import { useView } from '../useView.ts';
import { useRefusal } from './actions.ts';
import { faultIn, mistakeIn, type Problem } from './problems.ts';
import type { Sheet } from './sheets.ts';

/** Milliseconds without typing before the code is checked. */
const TYPING_PAUSE = 500;

export interface Report {
  readonly problem: Problem;
  /** For a fault: when it happened, and to whom. */
  readonly circumstances?: string;
}

/** The first mistake in the sheet, as it stood at the last pause in typing. */
function useMistake({ key, text }: Sheet, lab: string): Problem | undefined {
  const [checked, setChecked] = useState<{ key: string; problem?: Problem }>();
  const isNew = checked?.key !== key;
  useEffect(() => {
    const check = (): void => setChecked({ key, problem: mistakeIn(text, lab) });
    const timer = setTimeout(check, isNew ? 0 : TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [key, text, lab, isNew]);
  return isNew ? undefined : checked.problem;
}

function faultReport(run: Run, { name, running }: Sheet, view: LabView): Report | undefined {
  const fault = run.outcome?.fault ?? run.lab.programs?.metricFault(run.world);
  if (running === undefined || fault?.place.program !== name) return undefined;
  const agent = view.culprit?.(run.world, fault.place)?.title;
  const when = `after step ${withCommas(fault.place.tick)}`;
  const circumstances = run.outcome?.fault
    ? `${agent ?? 'The run'} stopped here ${when}.`
    : `A metric had no value ${when}.`;
  return { problem: faultIn(running, fault), circumstances };
}

function drawingReport(run: Run, { running }: Sheet, view: LabView): Report | undefined {
  const fault = view.drawingFault?.(run);
  if (running === undefined || !fault) return undefined;
  return {
    problem: faultIn(running, { problem: fault.problem, place: fault }),
    circumstances: 'The default is drawn instead.',
  };
}

/** What is wrong with a sheet: why it did not start, or else a mistake, or else a fault in the run. */
export function useReport(sheet: Sheet, runs: readonly Run[]): Report | undefined {
  useReadout();
  const view = useView();
  const refusal = useRefusal();
  const mistake = useMistake(sheet, runs[0].lab.name);
  if (refusal.problem?.source === sheet.text) {
    const circumstances = refusal.inSetup
      ? 'The set-up stopped here, so the run is as it was.'
      : undefined;
    return { problem: refusal.problem, circumstances };
  }
  if (mistake) return { problem: mistake };
  return runs
    .flatMap((run) => faultReport(run, sheet, view) ?? drawingReport(run, sheet, view) ?? [])
    .at(0);
}
