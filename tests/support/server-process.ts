// The built server as a process of its own, on loopback.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

const PROGRAM = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/** It ends with the test. `storage` is `--data DIR` or `--database URL`, with any other flags. */
export async function startServerProcess(storage: string[]) {
  const child = spawn(
    process.execPath,
    [PROGRAM, 'serve', '--host', '127.0.0.1', '--port', '0', '--pace', '0', ...storage],
    {
      env: { ...process.env, DATABASE_URL: '' },
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  const exit = once(child, 'exit');
  async function kill() {
    child.kill('SIGKILL');
    await exit;
  }
  onTestFinished(kill);
  const [greeting] = await Promise.race([once(child.stdout, 'data'), exit]);
  const [url] = /http:\S+/.exec(String(greeting)) ?? [];
  if (!url) throw new Error('The server did not start.');
  return { port: Number(new URL(url).port), kill };
}
