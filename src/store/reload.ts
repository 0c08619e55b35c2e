export const STILL_UNREACHABLE = 'The lab cannot be reached yet, so the page was left as it is.';

/**
 * Reloads the page, which autosave then puts back as it was. Returns false, and stays, if the site
 * does not answer: the browser would replace a working lab with its error page.
 */
export async function reloadIfReachable(): Promise<boolean> {
  const reachable = await fetch(location.pathname, { cache: 'reload' }).then(
    ({ ok }) => ok,
    () => false,
  );
  if (reachable) location.reload();
  return reachable;
}
