import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { ROSTER } from '../../src/catalog/roster.ts';
import { readRecord, replay } from '../../src/match/record.ts';
import { button, prompt } from './atom-positions.ts';
import { expect, expectInSight, PHONE, SIZES } from './fixtures.ts';
import { board, host, join, mayMove, moveInAtom, moveOnPoint, playToAResult, test } from './online-fixtures.ts';

const NAMES = ['Ann', 'Ben', 'Cy', 'Dee'];
const GAMES = [
  { title: 'On Point', rules: { Rounds: '1' }, move: moveOnPoint },
  { title: 'Alliance of the Atom', rules: { 'Last round': '1', 'Opening hand': '4' }, move: moveInAtom },
];

type Move = (page: Page) => Promise<void>;

/** Plays the first move in another way. */
function atFirst(first: Move, later: Move): Move {
  let next = first;
  return (page) => {
    const now = next;
    next = later;
    return now(page);
  };
}

const hand = (page: Page) => page.locator('[data-source]').evaluateAll((cards) => cards.map((card) => card.ariaLabel));

async function reload(page: Page) {
  const before = await hand(page);
  await page.reload();
  await expect(mayMove(page)).toBeVisible();
  expect(await hand(page)).toEqual(before);
}

async function moveOffline(page: Page, move: Move) {
  await page.context().setOffline(true);
  await expect(prompt(page)).toHaveText('Reconnecting…');
  const before = await hand(page);
  await move(page);
  await expect(prompt(page)).toHaveText('Reconnecting… Your move is not sent yet');
  expect(await hand(page)).toEqual(before);
  await page.context().setOffline(false);
  await expect(prompt(page)).not.toHaveText(/Reconnecting|Sending/);
}

async function chooseFirstTeam(page: Page) {
  await button(page, 'Choose').click();
  await page.getByRole('dialog').locator('[aria-pressed]').first().click();
  await button(page, 'Take this team').click();
}

async function savedRecord(page: Page) {
  const saving = page.waitForEvent('download');
  await button(page, 'Save record').click();
  return readRecord(JSON.parse(await readFile(await (await saving).path(), 'utf8')), ROSTER);
}

for (const { title, rules, move } of GAMES) {
  test(`four friends play ${title} through a reload and a lost network, and then rematch`, async ({ device }) => {
    test.slow();
    const pages = await Promise.all(NAMES.map(device));
    const [ann, ben, cy] = pages;
    const link = await host(ann, title);
    await ann.getByText('More options').click();
    for (const [label, value] of Object.entries(rules)) await ann.getByRole('spinbutton', { name: label }).fill(value);
    await ann.getByRole('radio', { name: '5 min' }).click();
    for (const at of [1, 2, 3]) await join(pages[at], link, NAMES[at]);
    await expect(ben.getByText('5 minutes a move')).toBeVisible();
    if (move === moveInAtom) {
      await Promise.all(pages.map(chooseFirstTeam));
      await expect(ann.getByText('choosing a team')).toHaveCount(0);
    }
    await button(ann, 'Start the game').click();

    await expect(board(ann)).toBeVisible();
    for (const size of SIZES) {
      await ann.setViewportSize(size);
      await expectInSight(
        ann,
        '[data-target], [data-source], main [role="status"], [role="timer"], [data-live], [aria-haspopup][title]',
      );
    }
    await ann.setViewportSize(PHONE);

    // In On Point a player may be dealt out of a round, so the mishaps go to whoever moves first.
    const mishaps = [reload, (page: Page) => moveOffline(page, move)];
    await Promise.all(
      pages.map((page) =>
        playToAResult(
          page,
          atFirst((own) => (mishaps.pop() ?? move)(own), move),
        ),
      ),
    );
    expect(mishaps).toEqual([]);

    const record = await savedRecord(cy);
    const { winners } = replay(record).outcome;
    expect(record.names).toEqual(NAMES);
    const tally = NAMES.map((name, at) => `${name} ${Number(winners.includes(at + 1))}`).join(', ');
    for (const [at, page] of pages.entries()) {
      const result = page.getByRole('dialog');
      await expect(result.getByRole('heading')).toContainText(winners.includes(at + 1) ? 'You' : NAMES[winners[0] - 1]);
      await expect(result).toContainText(`Wins after 1 game: ${tally}`);
    }

    const rematch = (page: Page) => page.getByRole('dialog').getByRole('button', { name: 'Rematch' }).click();
    await rematch(ann);
    await expect(ann.getByRole('dialog')).toContainText('waiting for Ben, Cy and Dee');
    await Promise.all(pages.slice(1).map(rematch));
    for (const page of pages) {
      await expect(page).not.toHaveURL(link);
      await expect(page.getByText('One round').or(page.getByText('Opening hands'))).toBeVisible();
    }
    await button(ann, 'At this table').click();
    await expect(ann.getByRole('dialog').getByRole('listitem')).toHaveText([/Ben/, /Cy/, /Dee/, /Annyou/]);

    const second = ben.url();
    await ben.goto(link);
    await ben.getByRole('dialog').getByRole('button', { name: 'Go to the rematch' }).click();
    await expect(ben).toHaveURL(second);
  });
}

test('the result of a round is held over the table that it left, until it is dismissed', async ({ device }) => {
  const ann = await device();
  await host(ann, 'On Point');
  for (const seat of [2, 3]) {
    await ann
      .getByRole('radiogroup', { name: `Seat ${seat}` })
      .getByRole('radio', { name: 'Book bot' })
      .click();
  }
  await button(ann, 'Start with 3 players').click();
  await playToAResult(ann, moveOnPoint);
  await expect(ann.getByRole('dialog')).toContainText(/After round \d of 3/);
  const round = Number(/After round (\d)/.exec(await ann.getByRole('dialog').innerText())[1]);
  await button(ann, 'See table').click();
  await expect(ann.locator('header')).toContainText(`Round ${round} of 3`);
  await button(ann, 'Next round').click();
  await expect(ann.locator('header')).toContainText(`Round ${round + 1} of 3`);
});
