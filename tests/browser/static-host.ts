import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const BASE = '/some/games/';
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
};

/** Serves the built site under a sub-path, and nothing else. */
export async function startStaticHost() {
  const host = {
    /** Every path asked for. */
    asked: [] as string[],
    /** Changes what is sent, as a new release would. Nothing stands for a file that is gone. */
    release: (_file: string, content: Buffer): Buffer | string | undefined => content,
    address: (name: string) => `http://${name}:${server.address().port}${BASE}`,
    /** Afterwards nothing answers, not even to a service worker. */
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://host');
    host.asked.push(pathname);
    const file = pathname.slice(BASE.length) || 'index.html';
    const built = pathname.startsWith(BASE) && (await readFile(join('dist/site', file)).catch(() => undefined));
    const content = built && host.release(file, built);
    const headers = { 'content-type': TYPES[extname(file)] ?? 'application/octet-stream', 'cache-control': 'no-store' };
    response.writeHead(content ? 200 : 404, headers).end(content || '');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return host;
}
