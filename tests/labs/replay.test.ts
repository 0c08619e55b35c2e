import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { restartedDocument } from '../../src/core/document/restart.ts';
import { restarted, withPane, withoutPanes } from '../../src/core/document/editing.ts';
import { Session } from '../../src/core/run/session.ts';
import { parseJson } from '../../src/core/text/parseJson.ts';
import { readFragment, runFragment } from '../../src/files/link.ts';
import { readScenario, runText, setupText } from '../../src/files/scenario.ts';
import { effortOf, labsUnderTest } from '../support/labs.ts';
import { changesOf, documentsOf, scriptsOf, unlessRefused } from './arbitraries.ts';
import { goTo, performed, play, replayedHashes, sessionOf, tryChange } from './support.ts';

function hashesAt(session, tick) {
  session.seek(tick);
  return session.hashes();
}

describe.each(labsUnderTest())('$name', ({ lab, share }) => {
  const effort = (runs) => effortOf(runs, share);
  const [documents, scripts] = [documentsOf(lab), scriptsOf(lab)];

  test('running to N = saving at K = rewinding to K = opening the link', () => {
    const property = fc.property(documents, scripts, fc.nat(), (start, script, choice) => {
      const session = performed(lab, start, script);
      play(session, 10);
      const { document, tick: end } = session;
      const middle = choice % (end + 1);
      const expected = replayedHashes(lab, document, end);
      expect(session.hashes(), 'live').toEqual(expected);

      const { saved: linked } = readFragment(
        runFragment({ document, tick: end, hashes: expected }),
      );
      expect(hashesAt(new Session(lab, linked), linked.tick), 'link').toEqual(expected);

      const atMiddle = replayedHashes(lab, document, middle);
      expect(hashesAt(session, middle), 'rewound').toEqual(atMiddle);
      const loaded = new Session(lab, readScenario(parseJson(runText(session.capture()))));
      expect(hashesAt(session, end), 'rewound and run on').toEqual(expected);

      expect(loaded.hashes(), 'loaded').toEqual(atMiddle);
      expect(hashesAt(loaded, end), 'loaded and run on').toEqual(expected);
      expect(hashesAt(loaded, 0), 'loaded and rewound').toEqual(replayedHashes(lab, document, 0));
    });
    fc.assert(property, effort(40));
  });

  test('the saved setup starts as Restart does', () => {
    const property = fc.property(documents, scripts, (start, script) => {
      const session = performed(lab, start, script);
      const text = setupText(restartedDocument(lab, session.document, session.tick));
      goTo(session, restarted(session));
      const opened = new Session(lab, readScenario(parseJson(text)));
      expect(hashesAt(opened, 10)).toEqual(hashesAt(session, 10));
    });
    fc.assert(property, effort(20));
  });

  test('a fork is its original, and editing or removing it changes no other pane', () => {
    const property = fc.property(documents, scripts, changesOf(lab), (start, script, change) => {
      const session = performed(lab, start, script);
      const { document, tick } = session;
      const [alone] = session.hashes();
      goTo(session, withPane(session, session.document.panes[0]));
      expect(session.hashes()).toEqual([alone, alone]);
      tryChange(session, change, [1]);
      const later = replayedHashes(lab, document, tick + 10);
      expect(hashesAt(session, tick + 10)[0]).toBe(later[0]);
      goTo(session, withoutPanes(session, [1], session.tick));
      expect(session.hashes()).toEqual(later);
    });
    fc.assert(property, effort(20));
  });

  const pane = fc.nat(7);
  const deeds = fc.oneof(
    { weight: 3, arbitrary: fc.record({ steps: fc.nat(15) }) },
    {
      weight: 4,
      arbitrary: fc.record({ change: changesOf(lab), pane: fc.option(pane, { freq: 2 }) }),
    },
    { weight: 2, arbitrary: fc.record({ seek: fc.nat(40) }) },
    { weight: 2, arbitrary: fc.record({ undo: fc.nat() }) },
    { weight: 1, arbitrary: fc.record({ fork: pane }) },
    { weight: 1, arbitrary: fc.record({ remove: pane }) },
    { weight: 1, arbitrary: fc.constantFrom({ restart: true }, { reload: true }) },
  );

  function carryOut(session, deed, past) {
    const count = session.runs.length;
    if ('steps' in deed) play(session, deed.steps);
    if ('seek' in deed) session.seek(deed.seek);
    if ('undo' in deed) goTo(session, past[deed.undo % past.length]);
    if ('restart' in deed) goTo(session, restarted(session));
    if ('remove' in deed && count > 1)
      goTo(session, withoutPanes(session, [deed.remove % count], session.tick));
    if ('change' in deed) {
      tryChange(session, deed.change, deed.pane === null ? undefined : [deed.pane % count]);
    }
    if ('fork' in deed) {
      const forked = unlessRefused(() =>
        withPane(session, session.document.panes[deed.fork % count]),
      );
      if (forked) goTo(session, forked);
    }
    if ('reload' in deed) {
      const { document, checkpoints, tick } = readScenario(parseJson(runText(session.capture())));
      session.revise(document, checkpoints);
      session.seek(tick);
    }
  }

  test('whatever is done, each pane has the hash of its own scenario run alone', () => {
    const lists = fc.array(deeds, { maxLength: 20, size: 'max' });
    const property = fc.property(documents, lists, (start, list) => {
      const session = sessionOf(lab, start);
      const past = [];
      for (const deed of list) {
        past.push({ document: session.document, tick: session.tick });
        carryOut(session, deed, past);
        expect(session.hashes()).toEqual(replayedHashes(lab, session.document, session.tick));
      }
    });
    fc.assert(property, effort(40));
  });
});
