// Installs and builds whatever is missing or out of date. It runs before any package is installed, so it imports none.
import { run } from './run.mjs';
import { arePackagesStale, isBuildStale } from './stale.mjs';

if (arePackagesStale()) {
  console.error('Installing packages…');
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund');
}
if (isBuildStale()) {
  console.error('Building…');
  run('npm run --silent build');
}
