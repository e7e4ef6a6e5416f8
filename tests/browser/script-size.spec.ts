import { gzipSync } from 'node:zlib';
import { expect, test } from './fixtures.ts';

const MOST_BYTES = 200_000;

for (const title of ['On Point', 'Alliance of the Atom']) {
  test(`home and a table of ${title} load under 200 kB of gzipped script`, async ({ page }) => {
    const scripts: Promise<Buffer>[] = [];
    page.on('response', (response) => {
      if (response.url().endsWith('.js')) scripts.push(response.body());
    });
    await page.goto('');
    await page.getByRole('article', { name: title }).getByRole('button', { name: 'Play now' }).click();
    await expect(page.getByRole('region', { name: 'The table' })).toBeVisible();
    await page.waitForLoadState('networkidle');

    const sizes = (await Promise.all(scripts)).map((script) => gzipSync(script).length);
    expect(sizes).not.toEqual([]);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(MOST_BYTES);
  });
}
