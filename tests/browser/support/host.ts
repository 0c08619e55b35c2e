import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { test as base } from './index.ts';

const SUB_PATH = 'courses/cs 101/lab';

/** A copy of the built site, under a sub-path of a server that the test may stop and start. */
interface Host {
  readonly address: string;
  /** The folder that it serves. */
  readonly site: string;
  stop(): void;
  start(): Promise<void>;
}

export const test = base.extend<{ host: Host }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, serve, info) => {
    const root = info.outputPath('host');
    const site = join(root, SUB_PATH);
    cpSync('dist/site', site, { recursive: true });
    const server = createServer(sirv(root, { dev: true }));
    let port = 0;
    const start = async () => {
      await once(server.listen(port, '127.0.0.1'), 'listening');
      port = (server.address() as AddressInfo).port;
    };
    const stop = () => {
      server.close();
      server.closeAllConnections();
    };
    await start();
    await serve({ address: encodeURI(`http://127.0.0.1:${port}/${SUB_PATH}/`), site, start, stop });
    stop();
  },
});
