import { ChevronLeft, ChevronRight, Copy, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { clamp, withCommas } from '../core/numbers.ts';
import { setParam } from '../store/revisions.ts';
import { Button, IconButton } from './Button.tsx';
import { Swatch } from './Legend.tsx';
import { NumberBox } from './NumberBox.tsx';
import { ParamsUnder, type ParamsUnderProps } from './Param.tsx';

const PAGE = 12;

/** `path` is that of the list parameter. */
interface ListEditorProps<Entry> extends ParamsUnderProps {
  readonly entries: readonly Entry[];
  readonly describe: (
    entry: Entry,
    index: number,
  ) => { title: string; detail?: string; color: string };
  /** One button each, to add that kind of entry. */
  readonly kinds: readonly { readonly label: string; make(): unknown }[];
  /** What Duplicate adds. By default, the entry itself. */
  readonly duplicate?: (entry: Entry) => unknown;
  /** Shown under an open entry's own controls. */
  readonly extra?: (entry: Entry, path: string) => ReactNode;
}

/** Adds, edits, duplicates and removes a list's entries. One is open at a time. */
export function ListEditor<Entry>(props: ListEditorProps<Entry>): ReactNode {
  const { path, entries, describe, kinds, duplicate, extra, sliders } = props;
  const [open, setOpen] = useState<number | undefined>(0);
  const [wantedPage, setPage] = useState(0);
  const lastPage = Math.max(0, Math.ceil(entries.length / PAGE) - 1);
  const page = Math.min(wantedPage, lastPage);
  const shown = entries.slice(page * PAGE, (page + 1) * PAGE);

  function show(index: number): void {
    setOpen(index);
    setPage(Math.floor(index / PAGE));
  }
  function add(entry: unknown): void {
    if (setParam(`${path}.-`, entry)) show(entries.length);
  }
  function remove(index: number): void {
    if (!setParam(`${path}.${index}`, null) || open === undefined || open < index) return;
    setOpen(open === index ? undefined : open - 1);
  }

  return (
    <>
      <ul className="entries">
        {shown.map((entry, offset) => {
          const index = page * PAGE + offset;
          const { title, detail, color } = describe(entry, index);
          return (
            <li key={index} className="entry">
              <div className="entry-head">
                <button
                  type="button"
                  className="entry-title"
                  aria-expanded={open === index}
                  onClick={() => setOpen(open === index ? undefined : index)}
                >
                  <ChevronRight aria-hidden />
                  <Swatch color={color} shape="disc" />
                  <span>{title}</span> <span className="muted">{detail}</span>
                </button>
                <IconButton
                  icon={Copy}
                  label={`Duplicate ${title}`}
                  onClick={() => add(duplicate ? duplicate(entry) : entry)}
                />
                <IconButton icon={Trash2} label={`Remove ${title}`} onClick={() => remove(index)} />
              </div>
              {open === index && (
                <div className="entry-body">
                  <ParamsUnder path={`${path}.${index}`} sliders={sliders} />
                  {extra?.(entry, `${path}.${index}`)}
                </div>
              )}
            </li>
          );
        })}
      </ul>
      {lastPage > 0 && (
        <div className="pager">
          <IconButton
            icon={ChevronLeft}
            label="Earlier entries"
            disabled={page === 0}
            onClick={() => setPage(page - 1)}
          />
          <span>
            <NumberBox
              aria-label="Go to entry"
              integer
              value={page * PAGE + 1}
              onCommit={(number) => show(clamp(Math.round(number), 1, entries.length) - 1)}
            />{' '}
            to {withCommas(page * PAGE + shown.length)} of {withCommas(entries.length)}
          </span>
          <IconButton
            icon={ChevronRight}
            label="Later entries"
            disabled={page === lastPage}
            onClick={() => setPage(page + 1)}
          />
        </div>
      )}
      <div className="button-row compact">
        {kinds.map((kind) => (
          <Button
            key={kind.label}
            icon={Plus}
            aria-label={`Add ${kind.label.toLowerCase()}`}
            onClick={() => add(kind.make())}
          >
            {kind.label}
          </Button>
        ))}
      </div>
    </>
  );
}
