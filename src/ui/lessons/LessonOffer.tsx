import { GraduationCap } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../kit/Button.tsx';
import { hasLesson } from '../../kit/panes.ts';
import { useSlot } from '../../store/store.ts';
import type { SaveProps } from '../files/LabFormats.tsx';
import { Offer } from '../files/Offer.tsx';
import { saveLesson, startLesson } from './teacher.ts';

/** In the Save dialog: saves the work's lesson, or else starts one. */
export function LessonOffer({ save }: SaveProps): ReactNode {
  return useSlot(hasLesson) ? (
    <Offer
      icon={GraduationCap}
      title="The lesson"
      detail="As a student first meets it. No file from here holds your answers: for those, use Hand in."
    >
      <Button onClick={() => save(saveLesson)}>Save the lesson</Button>
    </Offer>
  ) : (
    <Offer
      icon={GraduationCap}
      title="A lesson"
      detail="Steps with text, questions and goals, beside this world. Students hand in their answers."
    >
      <Button onClick={() => save(startLesson)}>Write a lesson</Button>
    </Offer>
  );
}
