import type { Locator, Page } from '@playwright/test';
import { expect } from './fixtures.ts';

const MOST_PRESSES = 80;

/** Something has the focus, is on the screen with nothing over its middle, and wears a ring, itself or through the label around it. */
function showsFocus(): boolean {
  const held = document.activeElement;
  const { x, y, width, height } = held.getBoundingClientRect();
  const uppermost = document.elementFromPoint(x + width / 2, y + height / 2);
  const hasRing = [held, held.parentElement].some((each) => getComputedStyle(each).outlineStyle !== 'none');
  return held !== document.body && hasRing && held.parentElement.contains(uppermost);
}

/** Presses keys in turn. After each, the focus must be in sight. */
export async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) {
    await page.keyboard.press(key);
    await expect.poll(() => page.evaluate(showsFocus), `the focus shows after ${key}`).toBe(true);
  }
}

/** Presses a key until the focus is on the target. */
export async function goTo(target: Locator, key = 'Tab'): Promise<void> {
  const reached = target.and(target.page().locator(':focus'));
  for (let presses = 0; presses < MOST_PRESSES && !(await reached.count()); presses++) {
    await target.page().keyboard.press(key);
  }
  await expect(reached).toBeVisible();
}

/** The log's newest line is in the live region that screen readers speak. */
export async function expectAnnounced(page: Page): Promise<void> {
  const newest = await page.locator('aside [aria-label="Log"] li').last().textContent();
  await expect(page.locator('main > [aria-live="polite"] > :last-child')).toHaveText(newest);
}
