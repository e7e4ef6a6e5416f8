// Draws the installed app's icons from favicon.svg. Run it after changing that file.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { findChromium } from './chromium.mjs';
import { root } from './run.mjs';

const folder = join(root, 'src/web/public');
const picture = readFileSync(join(folder, 'favicon.svg'), 'utf8');
const [, ground] = /fill="(#\w+)"/.exec(picture);

// Phones cut a maskable icon to a shape of their own, so it has a margin and no corners.
const ICONS = [
  { file: 'icon-192.png', size: 192, style: 'margin: 0' },
  { file: 'icon-512.png', size: 512, style: 'margin: 0' },
  { file: 'icon-maskable.png', size: 512, style: `margin: 56px; background: ${ground}` },
];

const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-background-networking'] });
for (const { file, size, style } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="${style}; display: grid">${picture}`);
  await page.screenshot({ path: join(folder, file), omitBackground: true });
}
await browser.close();
