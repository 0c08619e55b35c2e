import { type ReactNode, useMemo } from 'react';
import type { Experiment } from '../../../experiments/design.ts';
import { Plan } from '../../../experiments/plan.ts';
import { StudySections } from '../study/StudySections.tsx';
import { CasesSection } from './CasesSection.tsx';
import { DesignFileSection } from './DesignFileSection.tsx';
import { MeasureSection } from './MeasureSection.tsx';
import { QuestionSection } from './QuestionSection.tsx';
import { ScenarioSection } from './ScenarioSection.tsx';
import { VarySection } from './VarySection.tsx';

export function DesignPanel({ experiment }: { readonly experiment: Experiment }): ReactNode {
  const plan = useMemo(() => new Plan(experiment), [experiment]);
  return (
    <section className="experiment-design" aria-label="Design">
      <QuestionSection experiment={experiment} />
      {experiment.study ? (
        <StudySections plan={plan} study={experiment.study} />
      ) : (
        <>
          <MeasureSection plan={plan} />
          <VarySection plan={plan} />
          <CasesSection plan={plan} />
          <DesignFileSection plan={plan} />
        </>
      )}
      <ScenarioSection plan={plan} />
    </section>
  );
}
