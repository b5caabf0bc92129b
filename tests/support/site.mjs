import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';

const types = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
};
const project = new URL('../../', import.meta.url);

/** A course site with dist/ under /course/bayeside/. `files` adds or replaces paths, also while it runs. */
export async function serveSite(context, { files = {}, headers = {} } = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://site').pathname.replace(/\/$/, '/index.html');
    requests.push(path);
    const built = new URL(path.replace('/course/bayeside/', 'dist/'), project);
    const body = files[path] ?? (path.startsWith('/course/bayeside/') && (await readFile(built).catch(() => false)));
    response.writeHead(body ? 200 : 404, {
      'content-type': types[extname(path)] ?? 'text/plain',
      'cache-control': 'no-store',
      ...headers,
    });
    response.end(body || '');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => server.close().closeAllConnections();
  context.after(stop);
  const origin = `http://127.0.0.1:${server.address().port}`;
  return { origin, pageUrl: `${origin}/course/bayeside/`, files, requests, stop };
}
