import type { Page } from '@playwright/test';
import axe from 'axe-core';
import { expect } from './fixtures.ts';

/** A desktop at 200% zoom, and the narrowest screen that WCAG asks for. */
const ZOOMED = [
  { width: 720, height: 450 },
  { width: 320, height: 568 },
];

/** A theme changes nothing but colours, so the other rules need only one. */
const RULES = { light: {}, dark: { runOnly: ['color-contrast', 'link-in-text-block'] } };

async function axeFindings(page: Page, colorScheme: keyof typeof RULES): Promise<string[]> {
  await page.emulateMedia({ colorScheme });
  if (await page.evaluate('!window.axe')) await page.evaluate(axe.source);
  const violations = await page.evaluate(
    async (rules) => (await window.axe.run({ ...rules, resultTypes: ['violations'] })).violations,
    RULES[colorScheme],
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${colorScheme}, ${id}: ${html.slice(0, 160)} ${failureSummary}`),
  );
}

/** The page and its dialog, if they must be scrolled sideways to be read. */
function tooWide(): string[] {
  return [...document.querySelectorAll('html, dialog[open], dialog[open] > *')]
    .filter((each) => each.scrollWidth > each.clientWidth)
    .map((each) => `${innerWidth} wide: ${each.localName} needs ${each.scrollWidth}`);
}

/** axe finds nothing on the screen as it stands, in either theme, and it fits when zoomed. */
export async function audit(page: Page, screen: string): Promise<void> {
  await expect(page.getByText('Loading…')).toHaveCount(0);
  await page.evaluate(async () => {
    // axe cannot judge text on a gradient, so the felt takes whichever end of its glow gives less contrast.
    document.body.style.background = 'light-dark(var(--felt), var(--felt-glow))';
    await document.fonts.ready;
  });
  const findings = [...(await axeFindings(page, 'light')), ...(await axeFindings(page, 'dark'))];
  const usual = page.viewportSize();
  for (const size of ZOOMED) {
    await page.setViewportSize(size);
    findings.push(...(await page.evaluate(tooWide)));
  }
  await page.setViewportSize(usual);
  expect.soft(findings, screen).toEqual([]);
}
