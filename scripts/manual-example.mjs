import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './run.mjs';

/** Saves the files that docs/library.md tells its reader to save, and gives their names. */
export function saveExample(folder) {
  const manual = readFileSync(join(root, 'docs/library.md'), 'utf8');
  return [...manual.matchAll(/Save this as `(.+?)`.*?```js\n(.+?)```/gs)].map(([, name, code]) => {
    writeFileSync(join(folder, name), code);
    return name;
  });
}
