import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';
import { ROSTER } from '../../src/catalog/roster.ts';

const MODULE = 'virtual:portraits';
const RESOLVED = `\0${MODULE}`;

function outlines(): Record<string, string> {
  const file = createRequire(import.meta.url).resolve('@iconify-json/game-icons/icons.json');
  const icons: Record<string, { body: string } | undefined> = JSON.parse(readFileSync(file, 'utf8')).icons;
  const found: Record<string, string> = {};
  for (const { name, icon } of ROSTER) {
    if (!icon) continue;
    const body = icons[icon]?.body;
    if (!body) throw new Error(`${name} has the icon "${icon}", which game-icons does not have.`);
    found[icon] = [...body.matchAll(/ d="([^"]+)"/g)].map(([, path]) => path).join('M0 0');
  }
  return found;
}

/** Bundles the icons that the roster uses, out of the thousands in game-icons. */
export function portraits(): Plugin {
  return {
    name: 'portraits',
    resolveId: (id) => (id === MODULE ? RESOLVED : undefined),
    load: (id) => (id === RESOLVED ? `export default ${JSON.stringify(outlines())};` : undefined),
  };
}
