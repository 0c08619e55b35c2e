import type { ReactNode } from 'react';
import type { Experiment } from '../../../experiments/design.ts';
import { Select } from '../../../kit/inputs.tsx';
import { Section } from '../../../kit/Section.tsx';
import { questionOf, QUESTIONS } from '../questions.ts';
import { replaceExperiment } from './revise.ts';

export function QuestionSection({ experiment }: { readonly experiment: Experiment }): ReactNode {
  return (
    <Section title="Question">
      <Select
        label="Question"
        value={String(QUESTIONS.indexOf(questionOf(experiment)))}
        choices={QUESTIONS.map(({ title }, at) => ({ value: String(at), label: title }))}
        onChange={(at) => replaceExperiment((old) => QUESTIONS[Number(at)].ask(old))}
      />
    </Section>
  );
}
