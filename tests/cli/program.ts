import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

export const PROGRAM = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/** The program runs in this folder, which is the test file's own. */
export const folder = mkdtempSync(join(tmpdir(), 'fiftyfour-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

export function run(args: string[], { input = '', env = {} } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [PROGRAM, ...args], {
    cwd: folder,
    input,
    env: { ...process.env, ...env },
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    timeout: 170_000,
  });
  return { status, stdout, stderr, lines: stdout.split('\n').slice(0, -1) };
}

/** Writes text or bytes as they are, and anything else as JSON. Gives the name back. */
export function file(name: string, content: unknown): string {
  const isRaw = typeof content === 'string' || content instanceof Uint8Array;
  writeFileSync(join(folder, name), isRaw ? content : JSON.stringify(content));
  return name;
}

export function readJson(name: string) {
  return JSON.parse(readFileSync(join(folder, name), 'utf8'));
}
