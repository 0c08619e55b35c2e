// Keeps the monkey to the lab and to a tile server of its own.
import { startTileServer } from '../../support/tileServer.ts';
import { test as base, expect } from '../support/index.ts';

export type TileServer = Awaited<ReturnType<typeof startTileServer>>;

/** Runs in the page, before its own scripts. */
function fence(tiles: string) {
  localStorage.setItem('emlab-preferences', JSON.stringify({ state: { tiles } }));
  // A window that fills the screen cannot be resized.
  Object.defineProperty(document, 'fullscreenEnabled', { value: false });
  // A stray click or key could change the address of the tiles, or follow a link off the site.
  const barred = { beforeinput: '[inputmode=url]', click: 'a[href^=http]' };
  for (const [type, selector] of Object.entries(barred)) {
    addEventListener(type, (event) => {
      if (event.target instanceof Element && event.target.closest(selector)) event.preventDefault();
    });
  }
}

export const test = base.extend<{ server: TileServer }>({
  server: [
    async ({ context, page, baseURL }, serve) => {
      const server = await startTileServer();
      const allowed = [server.host, new URL(baseURL).host];
      const refused: string[] = [];
      await page.addInitScript(fence, server.tiles);
      await context.route(
        ({ host }) => !allowed.includes(host),
        (route) => {
          refused.push(route.request().url());
          return route.abort();
        },
      );
      await serve(server);
      server.stop();
      expect(refused, 'requests to other hosts').toEqual([]);
    },
    { auto: true },
  ],
});
