// A tab writes only the entries whose Web Lock it holds. The browser lets go of the locks however
// the tab ends. A page on plain http has no locks, so there all stored work goes on in a copy.

const LOCK = 'emlab-work:';

const claimed = new Set<string>();

/** Makes an entry this tab's for as long as the page lives. False if another tab may write it. */
export async function claim(id: string): Promise<boolean> {
  if (claimed.has(id)) return true;
  if (!isSecureContext) return false;
  return new Promise((resolve) => {
    navigator.locks
      .request(LOCK + id, { ifAvailable: true }, async (lock) => {
        if (lock) claimed.add(id);
        resolve(lock !== null);
        if (lock) await new Promise(() => {});
      })
      // A browser that blocks storage refuses locks too.
      .catch(() => resolve(false));
  });
}

export async function claimedByOtherTabs(): Promise<string[]> {
  if (!isSecureContext) return [];
  const { held = [] } = await navigator.locks.query();
  return held.map(({ name = '' }) => name.slice(LOCK.length)).filter((id) => !claimed.has(id));
}
