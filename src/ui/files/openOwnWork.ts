import { hashText } from '../../core/maths/hash.ts';
import { ifAllowed } from '../../store/storage.ts';
import { notifyError } from '../../store/notices.ts';
import { freshSeed } from '../../store/revisions.ts';
import { embedding } from '../embed.ts';
import { OWN_WORK } from '../standalone.ts';
import { saveNow } from './autosave/autosave.ts';
import { offThread } from './offThread.ts';
import { showOwnWork } from './showWork.ts';

const OPENED = 'emlab-opened';

/** Opens the work that the HTML file holds. After a reload, autosave has what became of it instead. */
export async function openOwnWork(): Promise<void> {
  const mark = hashText(OWN_WORK);
  if (!embedding() && ifAllowed(() => sessionStorage.getItem(OPENED)) === mark) return;
  try {
    const file = new File([OWN_WORK], 'work.json');
    const work = await offThread(async (jobs) =>
      jobs.open([file], { answers: {}, freshSeed: freshSeed() }),
    );
    if (work.kind !== 'scenario' && work.kind !== 'experiment') return;
    const id = await showOwnWork(work);
    if (embedding()) return;
    void saveNow(id).then(
      (saved) => saved && ifAllowed(() => sessionStorage.setItem(OPENED, mark)),
    );
  } catch (error) {
    notifyError(error);
  }
}
