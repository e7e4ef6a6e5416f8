import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';

/** By key, all that version 1 kept in a browser. */
export const STORED = JSON.parse(readFileSync('tests/samples/browser-storage-1.json', 'utf8'));

export async function fillStorage(page: Page, texts: Record<string, string>): Promise<void> {
  await page.goto('favicon.svg');
  await page.evaluate((entries) => {
    for (const [key, text] of Object.entries(entries)) localStorage.setItem(key, text);
  }, texts);
}

/** Waits for a table, and gives its game as the browser has stored it. */
export async function gameAtTable(page: Page) {
  await page.waitForURL(/#\/play\//);
  await expect(page.getByRole('navigation', { name: 'Site' })).toBeHidden();
  await expect(page.locator('main')).toBeVisible();
  return page.evaluate(() => JSON.parse(localStorage.getItem(`fiftyfour:game:${location.hash.split('/')[2]}`) ?? ''));
}
