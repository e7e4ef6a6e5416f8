import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const changedAt = (path) => statSync(new URL(path, import.meta.url), { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** boardgame.io is no dependency of the product, so it is installed here on first use. */
export function installPeer() {
  if (changedAt('node_modules/.package-lock.json') >= changedAt('package-lock.json')) return;
  console.error('Installing boardgame.io in bench/…');
  execSync('npm ci --ignore-scripts --no-audit --no-fund --loglevel error', {
    cwd: new URL('.', import.meta.url),
    stdio: ['ignore', 2, 2],
  });
}
