import type { SavedRun } from '../../core/session.ts';
import type { Experiment } from '../../experiments/design.ts';
import { jsonText } from '../../files/json.ts';
import { fileName } from '../../files/names.ts';
import { runText } from '../../files/scenario.ts';
import { experimentJson } from '../../files/write.ts';
import { download } from './download.ts';

/**
 * Saves a file when something has gone wrong. It holds the page up, but unlike Save it needs no
 * dialog or worker, which may be just what cannot be loaded.
 */
export function saveWithoutLoading(work: SavedRun | Experiment): void {
  const [text, suffix] =
    'tick' in work
      ? [runText(work), `-step-${work.tick}.json`]
      : [jsonText(experimentJson(work)), '-experiment.json'];
  download(new Blob([text], { type: 'application/json' }), fileName(work.document.title, suffix));
}
