/**
 * Keeps the built site for use offline. A newer version is fetched in the background and waits
 * until every tab of this one has closed, so it never reloads a page or removes a part that one
 * has yet to load. `onUpdate` hears of it.
 */
export async function keepOffline(onUpdate: () => void): Promise<void> {
  try {
    if (import.meta.env.MODE !== 'production') return;
    const registration = await navigator.serviceWorker.register('./sw.js');
    const check = (): void => {
      if (registration.waiting && registration.active) onUpdate();
    };
    const follow = (): void => registration.installing?.addEventListener('statechange', check);
    registration.addEventListener('updatefound', follow);
    follow();
    check();
  } catch {
    // Plain http, a private window or a sandboxed frame: the lab works there, only not offline.
  }
}
