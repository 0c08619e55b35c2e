import type { ReactNode } from 'react';
import { Param } from '../../../kit/Param.tsx';
import { Section } from '../../../kit/Section.tsx';

export function Panel(): ReactNode {
  return (
    <>
      <Section title="Colony">
        <Param path="termites" />
        <Param path="predators" />
        <Param path="hatchProbability" />
      </Section>
      <Section title="World">
        <Param path="rule" />
        <Param path="chips" />
        <Param path="width" />
        <Param path="height" />
      </Section>
    </>
  );
}
