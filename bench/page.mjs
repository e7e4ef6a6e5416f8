// How soon the site answers on a phone-sized screen, with the CPU slowed four times. docs/install.md has the method.
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { createApp } from '../dist/server/app.js';
import { findChromium, QUIET_FLAGS } from '../scripts/chromium.mjs';
import { root } from '../scripts/run.mjs';
import { chosen, printHardware, printTable, whole } from './report.mjs';

const SLOWDOWN = 4;
const VISITS = 5;
const TAPS_A_VISIT = 15;
/** Long enough for the slowest result to be painted. */
const TAP_INTERVAL_MS = 1000;
const MOST_TAP_MS = 100;
const MOST_TABLE_MS = 2000;

const button = (page, name) => page.getByRole('button', { name });
const PLAYABLE = 'main[data-may-move="true"]';

/** For each game, what to tap next: the first of these that is on the screen. */
const GAMES = [
  {
    name: 'On Point',
    taps: (page) => [
      button(page, /^(Next round|Rematch)$/),
      button(page, /^(Guard \d|Take \d|Tie)/),
      page.locator('[data-target][data-legal="true"]'),
      page.locator('[data-source][data-playable="true"]'),
    ],
  },
  {
    name: 'Alliance of the Atom',
    taps: (page) => [
      button(page, /^(Rematch$|Draw for me$|Take \d|Attack:|End anyway$)/),
      page.getByRole('region', { name: 'The table' }).locator('[data-legal="true"]'),
      page.locator('[data-source$="S"][data-playable="true"]'),
      button(page, /^End turn$/),
      page.locator('[data-source][data-playable="true"]'),
    ],
  },
];

/** Runs in the page, so that the driver's own delays are not counted. It presses Play now as soon as that is painted. */
function timeFirstTable({ title, playable }) {
  const painted = (find) =>
    new Promise((resolve) => {
      const look = () => (find() ? setTimeout(() => resolve(find())) : requestAnimationFrame(look));
      requestAnimationFrame(look);
    });
  const tile = () => [...document.querySelectorAll('article')].find((each) => each.textContent.includes(title));
  window.firstTable = (async () => {
    [...(await painted(tile)).querySelectorAll('button')].find((each) => /Play now/.test(each.textContent)).click();
    await painted(() => document.querySelector(playable));
    return performance.now();
  })();
}

/**
 * Runs in the page. The browser times each tap, from the touch to the next paint, and omits those under 16 ms. That paint
 * may show only the press, so the one after the click is passed on is timed too.
 */
function timeTaps() {
  let touchedAt;
  const noteTouch = ({ timeStamp }) => {
    touchedAt = timeStamp;
  };
  const noteResult = () => {
    window.result = performance.now() - touchedAt;
  };
  addEventListener('pointerdown', noteTouch, true);
  addEventListener('click', ({ isTrusted }) => isTrusted || requestAnimationFrame(() => setTimeout(noteResult)), true);
  window.taps = new Map();
  new PerformanceObserver((list) => {
    for (const { interactionId, duration } of list.getEntries()) {
      if (interactionId) window.taps.set(interactionId, Math.max(duration, window.taps.get(interactionId) ?? 0));
    }
  }).observe({ type: 'event', durationThreshold: 16 });
}

/** A first visit: nothing is cached or stored. */
async function visit(script, argument, measure) {
  const context = await browser.newContext({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });
  const page = await context.newPage();
  await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.addInitScript(script, argument);
  await page.goto(site);
  const result = await measure(page);
  await context.close();
  return result;
}

async function timedTap(page, target) {
  const name = ((await target.getAttribute('aria-label')) ?? (await target.textContent())).slice(0, 30);
  const { x, y, width, height } = await target.boundingBox();
  // The driver's own tap runs checks in the page, which would be timed with it.
  await page.touchscreen.tap(x + Math.min(width / 2, 16), y + height / 2);
  await page.waitForTimeout(TAP_INTERVAL_MS);
  const times = await page.evaluate(() => {
    const ms = Math.max(16, ...window.taps.values());
    const result = Math.max(ms, window.result ?? 0);
    window.taps.clear();
    window.result = undefined;
    return { ms, result };
  });
  return { name, ...times };
}

async function tapThrough(page, { name, taps }) {
  const playNow = page.getByRole('article', { name }).getByRole('button', { name: 'Play now' });
  await playNow.scrollIntoViewIfNeeded();
  const timed = [await timedTap(page, playNow)];
  while (timed.length < TAPS_A_VISIT) {
    await page.locator(`${PLAYABLE}, dialog[open]`).first().waitFor();
    for (const target of taps(page).map((all) => all.first())) {
      if (!(await target.isVisible())) continue;
      timed.push(await timedTap(page, target));
      break;
    }
  }
  return timed;
}

function medianAndMost(times) {
  const sorted = times.toSorted((one, other) => one - other);
  return `${whole(sorted[sorted.length >> 1])} ms (${whole(sorted.at(-1))})`;
}

async function measure(game) {
  const [tables, taps] = [[], []];
  for (let count = 0; count < VISITS; count++) {
    const argument = { title: game.name, playable: PLAYABLE };
    tables.push(await visit(timeFirstTable, argument, (page) => page.evaluate(() => window.firstTable)));
    taps.push(...(await visit(timeTaps, undefined, (page) => tapThrough(page, game))));
  }
  const slow = taps.filter(({ ms }) => ms > MOST_TAP_MS);
  if (slow.length > 0 || Math.max(...tables) > MOST_TABLE_MS) process.exitCode = 1;
  for (const { name, ms } of slow) console.error(`${game.name}: "${name}" took ${ms} ms.`);
  const figures = [tables, taps.map(({ ms }) => ms), taps.map(({ result }) => result)].map(medianAndMost);
  return [game.name, ...figures, `${slow.length} of ${taps.length}`];
}

const games = chosen(GAMES);
printHardware();
const app = await createApp(join(root, 'dist/site'));
const site = await app.listen({ host: '127.0.0.1', port: 0 });
const browser = await chromium.launch({
  executablePath: findChromium(),
  args: QUIET_FLAGS,
});
try {
  const rows = [];
  for (const game of games) rows.push(await measure(game));
  printTable(
    ['Game', 'First table (slowest)', 'Answer (slowest)', 'Result (slowest)', `Answers over ${MOST_TAP_MS} ms`],
    rows,
  );
} finally {
  await browser.close();
  await app.close();
}
