import { Plus, X } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { LabDocument } from '../../../core/document/document.ts';
import { fieldTree } from '../../../core/params/params.ts';
import { pathName } from '../../../core/params/pathNames.ts';
import { Button, IconButton } from '../../../kit/Button.tsx';
import { Check, Select } from '../../../kit/inputs.tsx';
import { labOf } from '../../../labs/models.ts';
import { type Freedom, FREEDOMS, MAX_ENTRIES } from '../../../lessons/lesson.ts';
import { worldOfStep } from '../../../lessons/setups.ts';
import { useSlot } from '../../../store/store.ts';
import { leafFields } from '../../parameterLists.ts';
import { Part, reviseStep } from './parts.tsx';
import type { StepProps } from './StepList.tsx';

/** Of a list such as the swarm's elements, only the first entries are offered. */
const MOST_ENTRIES = 12;

const FREEDOM_LABELS: Readonly<Record<Freedom, string>> = {
  tools: 'Change the world by hand',
  seed: 'Take a new seed',
  panes: 'Fork and remove panes',
  code: 'Change the code',
};

/** Each single parameter, and each whole list, such as the furniture. */
function offeredPaths(document: LabDocument): string[] {
  const table = fieldTree(labOf(document), document.panes[0].setup.params);
  const lists = table.children().filter(({ info }) => info?.control === 'custom');
  const fields = [...leafFields(table, MOST_ENTRIES)].filter(({ info }) => info);
  return [...new Set([...fields, ...lists].map(({ path }) => path))];
}

export function ControlsPart({ lesson, index }: StepProps): ReactNode {
  const { document } = worldOfStep(
    useSlot((slot) => slot.document.lab),
    lesson,
    index,
  );
  const { controls = [], lock = false, allow = [], hideRules = false } = lesson.steps[index];
  const nameOf = (path: string): string =>
    pathName(labOf(document), document.panes[0].setup.params, path);
  const offered = useMemo(() => offeredPaths(document), [document]).filter(
    (path) => !controls.includes(path),
  );
  const [picked, setPicked] = useState('');
  const next = offered.includes(picked) ? picked : offered.at(0);

  return (
    <Part title="Controls">
      {controls.length > 0 && (
        <ul>
          {controls.map((path) => (
            <li key={path} className="spread">
              {nameOf(path)}
              <IconButton
                icon={X}
                label={`Do not show ${nameOf(path)}`}
                onClick={() =>
                  reviseStep(index, { controls: controls.filter((each) => each !== path) })
                }
              />
            </li>
          ))}
        </ul>
      )}
      {next !== undefined && controls.length < MAX_ENTRIES && (
        <div className="row">
          <Select
            label="Control to show"
            value={next}
            choices={offered.map((value) => ({ value, label: nameOf(value) }))}
            onChange={setPicked}
          />
          <Button icon={Plus} onClick={() => reviseStep(index, { controls: [...controls, next] })}>
            Show it
          </Button>
        </div>
      )}
      <Check checked={lock} onChange={({ target }) => reviseStep(index, { lock: target.checked })}>
        Lock everything else
      </Check>
      {lock && (
        <fieldset className="allowed">
          <legend className="hint">Students may still:</legend>
          {FREEDOMS.map((freedom) => (
            <Check
              key={freedom}
              checked={allow.includes(freedom)}
              onChange={({ target }) =>
                reviseStep(index, {
                  allow: FREEDOMS.filter((each) =>
                    each === freedom ? target.checked : allow.includes(each),
                  ),
                })
              }
            >
              {FREEDOM_LABELS[freedom]}
            </Check>
          ))}
          {allow.includes('tools') && (
            <p className="hint">
              A tool that changes a list, such as the furniture or the flows, also needs that list
              among the controls.
            </p>
          )}
        </fieldset>
      )}
      <Check
        checked={hideRules}
        onChange={({ target }) => reviseStep(index, { hideRules: target.checked })}
      >
        Hide How it works and Code
      </Check>
    </Part>
  );
}
