import './challenges.css';
import { Code, FileUp, Gauge, ListOrdered, Pencil } from 'lucide-react';
import { type ReactNode, useDeferredValue, useEffect, useMemo } from 'react';
import { type Challenge, challengeOf, metricOf } from '../../challenges/challenge.ts';
import { checkMarkable } from '../../challenges/rules.ts';
import { sentence } from '../../challenges/verdict.ts';
import { InputError } from '../../core/errors.ts';
import { pathName } from '../../core/params/pathNames.ts';
import { withCommas } from '../../core/text/numbers.ts';
import { teachingOf } from '../../files/teaching.ts';
import { Button, IconButton } from '../../kit/Button.tsx';
import { Facts } from '../../kit/Facts.tsx';
import { Section } from '../../kit/Section.tsx';
import { KNOWLEDGE_BY_LAB } from '../../labs/entries.ts';
import { labOf } from '../../labs/models.ts';
import { tryOrNotify } from '../../store/notices.ts';
import { activeSlot, type Fact, useSlot } from '../../store/store.ts';
import { takeDrops } from '../files/FileOpener.tsx';
import { entryDialog, markingDialog, practiceDialog, termsDialog } from './dialogs.ts';
import { droppedFiles, looksLikeClass } from './dropped.ts';
import { draftOnShow, putBack, writeEntry } from './ownEntry.ts';

function orRefusal<Result>(work: () => Result): Result | InputError {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

function factsOf(challenge: Challenge): Fact[] {
  const { scenario, best, trials, steps, until, knows, may, program } = challenge;
  const settable = may.map((path) =>
    pathName(labOf(scenario), scenario.panes[0].setup.params, path),
  );
  const facts: [string, string | undefined][] = [
    ['Score', `${metricOf(challenge).label}; ${best} is best`],
    ['Trials', `${withCommas(trials)}, of up to ${withCommas(steps)} steps`],
    ['Finish', until],
    ['Knows', knows && KNOWLEDGE_BY_LAB[scenario.lab]?.levels[knows]],
    ['You set', [program ? 'The program' : [], settable].flat().join('; ')],
  ];
  return facts.flatMap(([label, value]) => (value ? { label, value } : []));
}

function Terms({ challenge }: { challenge: Challenge }): ReactNode {
  const document = useDeferredValue(useSlot((slot) => slot.document));
  // It counts the document's panes, so it must lag as the document does.
  const target = useDeferredValue(useSlot((slot) => slot.target));
  const draft = useMemo(
    () => orRefusal(() => draftOnShow(challenge, { ...activeSlot(), document, target })),
    [challenge, document, target],
  );
  const { breaches, entrant } = draft instanceof InputError ? { breaches: [draft.message] } : draft;
  // Without a program yet, or in a race, trying the built-in rules is no breach worth a warning.
  const warns = breaches.length > 0 && (!entrant || entrant.rule || !challenge.program);
  useEffect(
    () =>
      takeDrops((data) => {
        if (!looksLikeClass(data)) return false;
        markingDialog.show({ challenge, files: droppedFiles(data) });
        return true;
      }),
    [challenge],
  );
  return (
    <>
      <Facts className="facts challenge-facts" facts={factsOf(challenge)} />
      {warns && (
        <div className="challenge-warning stack" role="status">
          <p>
            {entrant
              ? `As an entry this would be refused: it ${breaches[0]}.`
              : sentence(breaches[0])}
          </p>
          <Button onClick={() => tryOrNotify(() => putBack(challenge))}>
            Put the scenario back
          </Button>
        </div>
      )}
      <div className="challenge-buttons">
        {challenge.program && (
          <Button
            variant={entrant?.rule ? 'plain' : 'primary'}
            icon={Code}
            onClick={() => tryOrNotify(() => writeEntry(challenge))}
          >
            {entrant?.rule ? 'Edit my entry' : 'Write an entry'}
          </Button>
        )}
        <Button icon={Gauge} onClick={() => practiceDialog.show({ challenge })}>
          Practise
        </Button>
        <Button icon={FileUp} onClick={() => entryDialog.show({ challenge })}>
          Save my entry
        </Button>
        <Button icon={ListOrdered} onClick={() => markingDialog.show({ challenge })}>
          Mark a class
        </Button>
      </div>
    </>
  );
}

function readChallenge(): Challenge {
  const challenge = challengeOf(activeSlot().document);
  checkMarkable(challenge);
  return challenge;
}

function Contents(): ReactNode {
  const json = useSlot(({ document }) => teachingOf(document).challenge);
  const words = useSlot(({ document }) => `${document.title}\n${document.description}`);
  // The challenge holds its own scenario, so edits of the document leave it as it is.
  const challenge = useMemo(
    () => (json && words ? orRefusal(readChallenge) : undefined),
    [json, words],
  );
  if (challenge instanceof InputError)
    return <p className="problem">{sentence(challenge.message)}</p>;
  return challenge && <Terms challenge={challenge} />;
}

/** The side panel's part for a document that carries a challenge. */
export default function ChallengeSection(): ReactNode {
  const id = useSlot((slot) => slot.id);
  const edit = (
    <IconButton icon={Pencil} label="Edit the challenge" onClick={() => termsDialog.show({})} />
  );
  return (
    <Section title="Challenge" actions={edit}>
      <Contents key={id} />
    </Section>
  );
}
