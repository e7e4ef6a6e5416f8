// The built server as a process of its own, on loopback.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, onTestFinished } from 'vitest';

const PROGRAM = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/** It names no command and takes its port from PORT, so the tests of `serve` try both. */
async function launch(flags: string[], endWith) {
  const child = spawn(process.execPath, [PROGRAM, '--host', '127.0.0.1', '--pace', '0', ...flags], {
    env: { ...process.env, PORT: '0', DATABASE_URL: '' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exit = once(child, 'exit');
  /** Gives the exit status and signal. */
  function kill(signal = 'SIGKILL') {
    child.kill(signal);
    return exit;
  }
  endWith(() => kill());
  const [greeting] = await Promise.race([once(child.stdout, 'data'), exit]);
  const [url] = /http:\S+/.exec(String(greeting)) ?? [];
  if (!url) throw new Error('The server did not start.');
  return { url, port: Number(new URL(url).port), pid: child.pid, kill };
}

/** It ends with the test. `storage` is `--data DIR` or `--database URL`, with any other flags. */
export function startServerProcess(storage: string[]) {
  return launch(storage, onTestFinished);
}

/** One for all the tests of a file. Its keys are there once they run. */
export function sharedServerProcess(storage: string[]) {
  const server = {};
  let end: (() => Promise<unknown>) | undefined;
  beforeAll(async () => {
    Object.assign(server, await launch(storage, (kill) => (end = kill)));
  });
  afterAll(() => end?.());
  return server;
}
