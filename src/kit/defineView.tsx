import type { Lab, World } from '../core/lab.ts';
import { rounded } from '../core/text/numbers.ts';
import { defaultParams, fieldTree } from '../core/params/params.ts';
import { withUnit } from '../core/text/words.ts';
import type { LabView } from './labView.ts';
import { ParamsUnder } from './Param.tsx';
import { Section } from './Section.tsx';

/** A model page in Markdown, which lists the lab's parameters and metrics. */
function modelPage(lab: Lab): string {
  const params = fieldTree(lab, defaultParams(lab))
    .children()
    .flatMap(({ info }) => (info ? `- **${info.label}**: ${info.help}` : []));
  const metrics = lab.metrics.map((metric) => `- ${withUnit(metric)}`);
  return [`# ${lab.title}`, '## Parameters', ...params, '## Measurements', ...metrics].join('\n');
}

function metricsInWords(lab: Lab, world: World): string {
  const values = lab.measure(world);
  return lab.metrics
    .map((metric) => `${withUnit(metric)}: ${rounded(values[metric.name])}.`)
    .join(' ');
}

/** A lab's view. Only the world's size and its picture must be given: the rest has defaults. */
export function defineView<W extends World, Action>(
  lab: Lab<W['params'], W, Action>,
  view: Pick<LabView<W, Action>, 'extent' | 'Scene'> & Partial<LabView<W, Action>>,
): LabView<W, Action> {
  return {
    explanation: async () => ({ default: modelPage(lab) }),
    Panel: () => (
      <Section title="Parameters">
        <ParamsUnder path="" />
      </Section>
    ),
    Legend: () => null,
    options: [],
    tools: [],
    pick: () => undefined,
    summarise: (world) => metricsInWords(lab, world),
    ...view,
  };
}
