import * as Plot from '@observablehq/plot';
import { least } from 'd3-array';
import { rounded, withCommas } from '../../../core/text/numbers.ts';
import type { Course } from '../../../experiments/results.ts';
import { type Scene, trialName } from './parts.ts';
import { setAttributes } from './sheet.ts';

const SVG = 'http://www.w3.org/2000/svg';

/**
 * An unseen cover for a figure of series. It traces the trial nearest to the pointer, and tags itself
 * with that trial and step for the figure's click handler.
 */
export function trialPicker(
  scene: Scene,
  courses: readonly Course[],
  samples: readonly number[],
): Plot.Markish {
  const { every = 1 } = scene.results.plan.experiment;
  const render: Plot.RenderFunction = (index, scales, values, dimensions, context, next) => {
    const [cover, { x, y }] = [next?.(index, scales, values, dimensions, context), scales];
    if (!(cover instanceof SVGGraphicsElement) || !x || !y) return null;
    const tip = cover.appendChild(document.createElementNS(SVG, 'title'));
    const trace = document.createElementNS(SVG, 'path');
    setAttributes(trace, { fill: 'none', stroke: 'currentColor', 'pointer-events': 'none' });

    const point = ({ clientX, clientY }: MouseEvent): void => {
      const at = new DOMPoint(clientX, clientY).matrixTransform(cover.getScreenCTM()?.inverse());
      const sample = least(samples, (each) => Math.abs(Number(x(each * every)) - at.x)) ?? 0;
      const course = least(courses, (each) => Math.abs(Number(y(each.at(sample))) - at.y));
      if (!course) return;
      const { row } = course;
      const tick = Math.min(sample * every, course.ticks);
      Object.assign(cover.dataset, { row, tick });
      tip.textContent = [
        trialName(scene, row),
        `${rounded(course.at(sample))} at step ${withCommas(tick)}`,
        'Click to open this run at this step',
      ].join('\n');
      const known = samples.filter((each) => Number.isFinite(course.at(each)));
      trace.setAttribute(
        'd',
        `M${known.map((each) => [x(each * every), y(course.at(each))].join()).join('L')}`,
      );
    };
    cover.dataset.pick = '';
    cover.addEventListener('mousemove', point);
    cover.addEventListener('mousedown', point);
    cover.addEventListener('mouseleave', () => trace.removeAttribute('d'));
    const group = document.createElementNS(SVG, 'g');
    group.append(cover, trace);
    return group;
  };
  return Plot.frame({ stroke: 'none', fill: 'none', render });
}
