// Tells by the times of files whether the packages and the build are out of date.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './run.mjs';

const SOURCES = ['src', 'scripts/vite', 'docs/rules', 'package-lock.json', 'vite.config.ts', 'tsconfig.build.json'];

function changedAt(path) {
  const entry = statSync(join(root, path), { throwIfNoEntry: false });
  if (!entry?.isDirectory()) return entry?.mtimeMs ?? 0;
  return Math.max(entry.mtimeMs, ...readdirSync(join(root, path)).map((name) => changedAt(join(path, name))));
}

const isStale = (product, sources) => sources.some((source) => changedAt(source) > changedAt(product));

export const arePackagesStale = () => isStale('node_modules/.package-lock.json', ['package-lock.json']);
export const isBuildStale = () => isStale('dist/.built', SOURCES);
