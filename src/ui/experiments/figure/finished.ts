import * as Plot from '@observablehq/plot';
import { TICKS } from '../../../experiments/design.ts';
import type { Share } from '../../../experiments/survival.ts';
import { MOST_SERIES } from './layout.ts';
import {
  asCases,
  asTrials,
  domainOf,
  type Drawing,
  frameHeight,
  lookOf,
  notDrawn,
  type Scene,
  trialsShown,
  WITH_COMMAS,
} from './parts.ts';

/** A curve of more steps than this is drawn through evenly spaced ones. */
const MOST_STEPS = 500;

const NONE: Share = { tick: 0, share: 0, low: 0, high: 0 };

/** The share of each case's trials that have finished, against time. */
export function drawFinished(scene: Scene): Drawing {
  const { results, summaries, titleOf, width, paper } = scene;
  const { plan } = results;
  const cases = summaries
    .slice(0, MOST_SERIES)
    .map(({ times, trials, unfinished }, caseIndex, all) => ({
      ...lookOf(titleOf(caseIndex), caseIndex, all.length),
      caseIndex,
      trials,
      unfinished,
      curve: times?.curve ?? [],
      median: times?.median,
    }));
  const isCutOff = cases.some(({ unfinished }) => unfinished > 0);
  const lastFinish = Math.max(1, ...cases.map(({ curve }) => curve.at(-1)?.tick ?? 0));
  const end = isCutOff ? (plan.experiment.steps ?? lastFinish * 1.1) : lastFinish;
  const points = cases.flatMap(({ curve, trials, color, caseIndex }) => {
    const stride = Math.ceil(curve.length / MOST_STEPS);
    const last = { ...(curve.at(-1) ?? NONE), tick: end };
    const drawn = curve.filter((_, at) => (curve.length - 1 - at) % stride === 0);
    return (trials > 0 ? [NONE, ...drawn, last] : []).map(({ tick, share, low, high }) => ({
      tick,
      share,
      // Once all have finished there is no interval, and the band closes.
      low: Number.isNaN(low) ? share : low,
      high: Number.isNaN(high) ? share : high,
      color,
      caseIndex,
    }));
  });
  const dots = cases.flatMap(({ caseIndex, curve, color }) => {
    const shareAt = new Map(curve.map(({ tick, share }) => [tick, share]));
    return results
      .trials(caseIndex, TICKS.name, 0, scene.showTrials ? trialsShown(scene) : 0)
      .flatMap((trial) =>
        trial.finished ? { ...trial, color, share: shareAt.get(trial.ticks) } : [],
      );
  });
  const steps = { x: 'tick', z: 'caseIndex', curve: 'step-after' } as const;

  return {
    key: `The share of trials that have finished (Kaplan–Meier), with 95% intervals; large marks are medians${dots.length > 0 ? ', and dots single trials' : ''}${notDrawn(plan.caseCount - cases.length, 'case')}`,
    legend: plan.caseCount > 1 ? cases : [],
    xLabel: 'Step',
    yLabel: 'Trials finished',
    options: {
      height: frameHeight(width),
      marginBottom: 46,
      x: { domain: domainOf([0, end]), tickFormat: WITH_COMMAS, insetRight: 6 },
      y: {
        domain: [0, 1],
        ticks: [0, 0.25, 0.5, 0.75, 1],
        tickFormat: '.0%',
        tickSize: 0,
        grid: true,
      },
      symbol: { type: 'identity' },
      marks: [
        Plot.frame({ anchor: 'bottom' }),
        Plot.areaY(points, { ...steps, y1: 'low', y2: 'high', fill: 'color', fillOpacity: 0.12 }),
        Plot.lineY(points, { ...steps, y: 'share', stroke: 'color', strokeWidth: 1.75 }),
        Plot.dot(dots, {
          x: 'ticks',
          y: 'share',
          r: 2.5,
          fill: 'color',
          fillOpacity: 0.6,
          ...asTrials(scene, dots),
        }),
        Plot.dot(cases, {
          x: 'median',
          y: () => 0.5,
          r: 5.5,
          symbol: 'symbol',
          fill: 'color',
          stroke: paper,
          ...asCases(scene, cases),
        }),
      ],
    },
  };
}
