// Installs and builds whatever is missing or out of date. It runs before any package is installed, so it imports none.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './run.mjs';

function changedAt(path) {
  const entry = statSync(join(root, path), { throwIfNoEntry: false });
  if (!entry?.isDirectory()) return entry?.mtimeMs ?? 0;
  return Math.max(entry.mtimeMs, ...readdirSync(join(root, path)).map((name) => changedAt(join(path, name))));
}

const isStale = (product, sources) => sources.some((source) => changedAt(source) > changedAt(product));

if (isStale('node_modules/.package-lock.json', ['package-lock.json'])) {
  console.error('Installing packages…');
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund');
}
if (
  isStale('dist/.built', [
    'src',
    'scripts/vite',
    'docs/rules',
    'package-lock.json',
    'vite.config.ts',
    'tsconfig.build.json',
  ])
) {
  console.error('Building…');
  run('npm run --silent build');
}
