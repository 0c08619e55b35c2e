import { ChevronLeft, ChevronRight, Copy, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { clamp, withCommas } from '../core/text/numbers.ts';
import { childOf } from '../core/params/paths.ts';
import { setParam } from '../store/revisions.ts';
import { useSlot } from '../store/store.ts';
import { Button, IconButton } from './Button.tsx';
import { Swatch } from './Legend.tsx';
import { NumberBox } from './NumberBox.tsx';
import { ParamsUnder } from './Param.tsx';

const PAGE = 12;

interface ListEditorProps<Entry> {
  /** The path of the list parameter. */
  readonly path: string;
  readonly entries: readonly Entry[];
  readonly describe: (
    entry: Entry,
    index: number,
  ) => { title: string; detail?: string; color: string };
  /** One button each, to add that kind of entry. */
  readonly kinds: readonly { readonly label: string; make(): unknown }[];
  /** What Duplicate adds. By default, the entry itself. */
  readonly duplicate?: (entry: Entry) => unknown;
  /** Whether the list can hold only one such entry, which then cannot be duplicated. */
  readonly isUnique?: (entry: Entry) => boolean;
  /** What an open entry shows. By default, the controls of its parameters. */
  readonly body?: (entry: Entry, path: string) => ReactNode;
  /** Pass a new object to open the entry with this id and scroll to it. */
  readonly reveal?: { readonly id: number };
}

/** An entry's id, which survives the removal of other entries. Without one, its index. */
function keyOf(entry: unknown, index: number): string {
  const id = childOf(entry, 'id');
  return typeof id === 'number' ? `id ${id}` : `place ${index}`;
}

/** Only if the side panel scrolls by itself. On a phone, this would scroll the world out of sight. */
function scrollPanelTo(item: HTMLElement | null): void {
  const panel = item?.closest('.side-panel');
  if (panel && panel.scrollHeight > panel.clientHeight) item?.scrollIntoView({ block: 'nearest' });
}

/** Adds, edits, duplicates and removes a list's entries. One is open at a time. */
export function ListEditor<Entry>(props: ListEditorProps<Entry>): ReactNode {
  const work = useSlot(({ id }) => id);
  return <Entries key={work} {...props} />;
}

function Entries<Entry>(props: ListEditorProps<Entry>): ReactNode {
  const { path, entries, describe, kinds, duplicate, isUnique, body, reveal } = props;
  // Undefined until there is a first entry to open, and empty once the user has closed them all.
  const [openKey, setOpenKey] = useState<string>();
  // The page that the user turned to. While undefined, the open entry's page is shown.
  const [turnedTo, turnTo] = useState<number>();
  const [revealed, setRevealed] = useState<typeof reveal>();
  if (reveal && reveal !== revealed) {
    setRevealed(reveal);
    show(keyOf(reveal, 0));
  } else if (openKey === undefined && entries.length > 0) setOpenKey(keyOf(entries[0], 0));

  const openItem = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (revealed) scrollPanelTo(openItem.current);
  }, [revealed]);

  const open = entries.findIndex((entry, index) => keyOf(entry, index) === openKey);
  const lastPage = Math.max(0, Math.ceil(entries.length / PAGE) - 1);
  const page = clamp(turnedTo ?? Math.floor(open / PAGE), 0, lastPage);
  const shown = entries.slice(page * PAGE, (page + 1) * PAGE);

  function show(key: string): void {
    setOpenKey(key);
    turnTo(undefined);
  }
  function close(): void {
    setOpenKey('');
    turnTo(page);
  }
  function add(entry: unknown): void {
    if (setParam(`${path}.-`, entry)) show(keyOf(entry, entries.length));
  }
  function remove(index: number): void {
    if (!setParam(`${path}.${index}`, null)) return;
    if (open === index) close();
    else if (open > index) setOpenKey(keyOf(entries[open], open - 1));
  }
  function goTo(number: number): void {
    const index = clamp(Math.round(number), 1, entries.length) - 1;
    show(keyOf(entries[index], index));
  }

  return (
    <>
      <ul className="entries stack">
        {shown.map((entry, offset) => {
          const index = page * PAGE + offset;
          const key = keyOf(entry, index);
          const { title, detail, color } = describe(entry, index);
          return (
            <li key={key} ref={open === index ? openItem : undefined} className="entry">
              <div className="entry-head">
                <button
                  type="button"
                  className="entry-title row"
                  aria-expanded={open === index}
                  onClick={() => (open === index ? close() : show(key))}
                >
                  <ChevronRight aria-hidden />
                  <Swatch color={color} shape="disc" />
                  <span className="truncate">{title}</span>{' '}
                  <span className="muted truncate">{detail}</span>
                </button>
                <IconButton
                  icon={Copy}
                  label={`Duplicate ${title}`}
                  disabled={isUnique?.(entry)}
                  onClick={() => add(duplicate ? duplicate(entry) : entry)}
                />
                <IconButton icon={Trash2} label={`Remove ${title}`} onClick={() => remove(index)} />
              </div>
              {open === index && (
                <div className="entry-body stack">
                  {body?.(entry, `${path}.${index}`) ?? <ParamsUnder path={`${path}.${index}`} />}
                </div>
              )}
            </li>
          );
        })}
      </ul>
      {lastPage > 0 && (
        <div className="spread muted">
          <IconButton
            icon={ChevronLeft}
            label="Earlier entries"
            disabled={page === 0}
            onClick={() => turnTo(page - 1)}
          />
          <span>
            <NumberBox aria-label="Go to entry" integer value={page * PAGE + 1} onCommit={goTo} />{' '}
            to {withCommas(page * PAGE + shown.length)} of {withCommas(entries.length)}
          </span>
          <IconButton
            icon={ChevronRight}
            label="Later entries"
            disabled={page === lastPage}
            onClick={() => turnTo(page + 1)}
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
