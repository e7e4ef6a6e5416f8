import { readFileSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createApp } from '../../src/server/app.ts';
import { listen } from '../../src/server/listen.ts';
import { sharedServerProcess, startServerProcess } from '../support/server-process.ts';
import { file, folder, run } from './program.ts';

const server = sharedServerProcess(['--data', folder]);

test('the page has a strict policy that works over plain HTTP, and is never stale', async () => {
  const { status, headers } = await fetch(server.url);
  expect([status, headers.get('cache-control')]).toEqual([200, 'no-cache']);
  expect(headers.get('content-security-policy')).toContain("default-src 'self'");
  expect(headers.get('content-security-policy')).not.toMatch(/upgrade-insecure-requests|unsafe/);
  for (const name of ['strict-transport-security', 'cross-origin-opener-policy', 'origin-agent-cluster']) {
    expect(headers.has(name), name).toBe(false);
  }
});

test.each(['gzip', 'br'])('scripts come in the %s that the build made, and are cached for good', async (encoding) => {
  const [script] = /assets\/[^"]+\.js/.exec(await (await fetch(server.url)).text()) ?? [''];
  const response = await fetch(new URL(script, server.url), { headers: { 'accept-encoding': encoding } });
  const built = `dist/site/${script}`;
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'content-encoding': encoding,
    'content-length': String(statSync(`${built}.${encoding === 'gzip' ? 'gz' : 'br'}`).size),
    'content-type': expect.stringContaining('javascript'),
    'cache-control': expect.stringContaining('immutable'),
    vary: 'accept-encoding',
  });
  expect(await response.text()).toBe(readFileSync(built, 'utf8'));
});

test('the service worker keeps no compressed copies', () => {
  expect(readFileSync('dist/site/sw.js', 'utf8')).not.toMatch(/\.(js|css)\.(gz|br)/);
});

test('/healthz answers, and nothing outside the site does', async () => {
  const statusOf = async (path: string) => (await fetch(new URL(path, server.url))).status;
  expect(await statusOf('healthz')).toBe(200);
  expect(await statusOf('assets/gone.js')).toBe(404);
  expect(await statusOf('cli/main.js')).toBe(404);
});

test('a port that was asked for and is taken is an error', () => {
  const { status, stderr } = run(['serve', '--host', '127.0.0.1', '--port', String(server.port), '--data', folder]);
  expect([status, stderr]).toEqual([1, expect.stringContaining(`Port ${server.port} is taken`)]);
});

test('a missing build is named, and spare ports are tried in turn', async () => {
  await expect(createApp(folder)).rejects.toThrow('npm run build');
  file('index.html', '<!doctype html>');
  const app = await createApp(folder);
  const { local } = await listen(app, '127.0.0.1', server.port, 20);
  await app.close();
  expect(Number(new URL(local).port)).toBeGreaterThan(server.port);
});

test('Ctrl-C stops it cleanly with a connection open', async () => {
  const { url, kill } = await startServerProcess(['--data', folder]);
  await (await fetch(url)).text();
  expect(await kill('SIGINT')).toEqual([0, null]);
});
