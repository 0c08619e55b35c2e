import './challenges.css';
import { type ReactNode, useState } from 'react';
import { challengeOf, takesProgram } from '../../challenges/challenge.ts';
import { rulesOf } from '../../challenges/entrant.ts';
import type { ChallengeJson } from '../../challenges/schema.ts';
import type { LabDocument } from '../../core/document/document.ts';
import { InputError, within } from '../../core/errors.ts';
import { readNumber } from '../../core/text/numbers.ts';
import { MAX_DESCRIPTION, MAX_TITLE } from '../../files/format.ts';
import { setupText } from '../../files/scenario.ts';
import { teachingOf } from '../../files/teaching.ts';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import type { DialogProps } from '../../kit/dialogs.tsx';
import { TextArea, TextField } from '../../kit/forms.tsx';
import { FieldRow, Toggle } from '../../kit/inputs.tsx';
import { useJob } from '../../kit/useJob.tsx';
import { describe } from '../../store/revisions.ts';
import { activeSlot } from '../../store/store.ts';
import { download } from '../files/download.ts';
import { showOwnWork } from '../files/showWork.ts';
import { scenarioOnShow, startingTerms, withTerms } from './setting.ts';
import { EntryFields, ScoreFields } from './TermsFields.tsx';

/** The terms that are typed. They are read only when the challenge is set. */
const TYPED = [
  { key: 'trials', label: 'Trials', blank: '30' },
  { key: 'steps', label: 'Step limit', blank: 'usual' },
  {
    key: 'until',
    label: 'Finish when',
    blank: 'as in piles<=10',
    help: 'A condition on a metric, in place of any goal.',
  },
  {
    key: 'work',
    label: 'Work in a trial',
    blank: 'to suit the world',
    help: 'What a program may compute in one trial, in roughly seconds.',
  },
] as const;

type Typed = Readonly<Record<string, string>>;

function readTyped(typed: Typed): Partial<ChallengeJson> {
  const number = (key: string, integer: boolean): number | undefined =>
    typed[key].trim() ? within(key, () => readNumber(typed[key], { integer })) : undefined;
  const until = typed.until.trim() || undefined;
  return {
    trials: number('trials', true),
    steps: number('steps', true),
    work: number('work', false),
    until,
  };
}

function start(): { document: LabDocument; onShow: LabDocument; fixed?: LabDocument } {
  const { document } = activeSlot();
  const onShow = scenarioOnShow(activeSlot());
  try {
    return {
      document,
      onShow,
      fixed: teachingOf(document).challenge && challengeOf(document).scenario,
    };
  } catch (error) {
    // A challenge whose own scenario is unusable can still be mended from the one on show.
    if (error instanceof InputError) return { document, onShow };
    throw error;
  }
}

/** Makes a challenge of the scenario on show, or changes the one that it has. */
export default function TermsDialog({ onClose }: DialogProps): ReactNode {
  const [{ document, onShow, fixed }] = useState(start);
  const [usesShown, setUsesShown] = useState(false);
  const scenario = fixed && !usesShown ? fixed : onShow;
  const [title, setTitle] = useState(document.title);
  const [description, setDescription] = useState(document.description);
  const [terms, setTerms] = useState(() => startingTerms(document, scenario));
  const [typed, setTyped] = useState<Typed>(() =>
    Object.fromEntries(TYPED.map(({ key }) => [key, String(terms[key] ?? '')])),
  );
  const job = useJob();
  const fields = {
    scenario,
    terms,
    onChange: (changes: Partial<ChallengeJson>) => setTerms({ ...terms, ...changes }),
  };

  function made(): LabDocument {
    const rules = takesProgram(scenario.lab, terms) ? rulesOf(scenario) : [];
    const replaces = rules.find((rule) => rule === terms.replaces) ?? rules.at(0);
    const worded = { ...scenario, title: title.trim() || scenario.title, description };
    return withTerms(worded, { ...terms, ...readTyped(typed), replaces });
  }
  const set = (saves: boolean): void =>
    job.start(async () => {
      const challenge = made();
      if (saves) download(setupText(challenge), challenge.title, '.json');
      await showOwnWork({
        kind: 'scenario',
        saved: { document: challenge, tick: 0 },
        seeded: true,
        notes: [],
      });
      onClose();
    });
  function remove(): void {
    describe({ challenge: undefined });
    onClose();
  }

  return (
    <Dialog title={fixed ? 'Edit the challenge' : 'Make a challenge'} onClose={onClose}>
      <div className="stack">
        <TextField label="Title" maxLength={MAX_TITLE} value={title} onChange={setTitle} />
        <TextArea
          label="The task"
          maxLength={MAX_DESCRIPTION}
          value={description}
          onChange={setDescription}
        />
      </div>
      <div className="stack challenge-terms">
        {fixed && (
          <Toggle
            label="Use the scenario on show instead"
            checked={usesShown}
            onChange={setUsesShown}
          />
        )}
        <ScoreFields {...fields} />
        {TYPED.map((field) => (
          <FieldRow
            key={field.key}
            as="label"
            label={field.label}
            help={'help' in field ? field.help : undefined}
          >
            <input
              type="text"
              autoComplete="off"
              placeholder={field.blank}
              value={typed[field.key]}
              onChange={({ target }) => setTyped({ ...typed, [field.key]: target.value })}
            />
          </FieldRow>
        ))}
        <EntryFields {...fields} />
      </div>
      <p className="hint">
        Students practise on this scenario’s seed, {scenario.seed}
        {scenario.programs && ', and can read the programs that it uses'}. Give them the file, or
        use Share once it is set.
      </p>
      {job.problem}
      <div className="button-row">
        <Button variant="primary" onClick={() => set(false)}>
          Set the challenge
        </Button>
        <Button onClick={() => set(true)}>Set and save</Button>
        {teachingOf(document).challenge && (
          <Button variant="quiet" onClick={remove}>
            Remove it
          </Button>
        )}
      </div>
    </Dialog>
  );
}
