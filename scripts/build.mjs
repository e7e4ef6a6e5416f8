// Builds the program and the site into dist/.
import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './run.mjs';

const dist = join(root, 'dist');
rmSync(dist, { recursive: true, force: true });
run('tsc -p tsconfig.build.json');
run('tsc -p tsconfig.library.json');
run('vite build --logLevel warn');
chmodSync(join(dist, 'cli/main.js'), 0o755);
writeFileSync(join(dist, '.built'), '');
