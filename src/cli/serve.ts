import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { InputError } from '../core/errors.ts';
import { childOf } from '../core/params/paths.ts';
import { attempt } from './disk.ts';
import { print, tell } from './terminal.ts';

const HOST = '127.0.0.1';

const SITE = fileURLToPath(new URL('../../dist/site/', import.meta.url));

export async function serve({ port }: { readonly port: number }): Promise<void> {
  if (!existsSync(SITE)) throw new InputError('the site is not built yet; run "npm run build"');
  // `dev` looks each file up when it is asked for, so the site can be built again meanwhile.
  const sendFile = sirv(SITE, { dev: true, etag: true });
  const server = createServer((request, response) => {
    response.setHeader('X-Content-Type-Options', 'nosniff');
    // A sandboxed frame has no origin, and may load the lab's scripts only with this.
    response.setHeader('Access-Control-Allow-Origin', '*');
    // sirv throws on a range that runs backward, and nothing in the site needs ranges.
    delete request.headers.range;
    if (request.method === 'GET' || request.method === 'HEAD') sendFile(request, response);
    else response.writeHead(405, { Allow: 'GET, HEAD' }).end();
  });
  await attempt(`serve on port ${port} (choose another with --port)`, () =>
    once(server.listen(port, HOST), 'listening'),
  );
  await print(`http://${HOST}:${Number(childOf(server.address(), 'port'))}/\n`);
  tell('Emergence Lab is at that address. Ctrl+C stops it.');
}
