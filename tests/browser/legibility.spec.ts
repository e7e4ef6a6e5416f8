import { ROSTER } from '../../src/catalog/roster.ts';
import { atom, character, draws, holding } from './atom-positions.ts';
import { bot, DESKTOP, expect, newTable, openTable, person, playUntil, SIZES, test } from './fixtures.ts';

const DUEL = [[character('Ash')], [character('Yew')]];

test('a duel on a desktop shows every Character’s whole ability', async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  for (let first = 0; first < ROSTER.length; first += 6) {
    const team = (from: number) => [0, 1, 2].map((at) => ROSTER[(from + at) % ROSTER.length].id);
    await openTable(
      page,
      atom([team(first), team(first + 3)], [person('Ann'), bot('Ada')], { rules: { costLimit: 20 } }),
    );
    const abilities = page.locator('[data-ability]');
    await expect(abilities).toHaveCount(6);
    await page.evaluate(() => document.fonts.ready);
    const cutOff = await abilities.evaluateAll((all) =>
      all
        .filter(
          (each) =>
            each.getBoundingClientRect().top + each.scrollHeight >
            each.parentElement.getBoundingClientRect().bottom + 1,
        )
        .map((each) => each.textContent),
    );
    expect(cutOff).toEqual([]);
  }
});

test('on a phone, Hint lies clear of the last move', async ({ page }) => {
  await openTable(page, holding('a:2S a:3S a:4S a:5S a:6S', DUEL));
  for (const viewport of SIZES.filter((size) => size !== DESKTOP)) {
    await page.setViewportSize(viewport);
    const latest = await page.getByRole('button', { name: 'Open the log' }).boundingBox();
    const hint = await page.getByRole('button', { name: 'Hint' }).boundingBox();
    expect(latest.x + latest.width).toBeLessThanOrEqual(hint.x);
  }
});

test('nine cards make even rows on a phone', async ({ page }) => {
  const hand = 'a:2S a:3S a:4S a:5S a:6S a:7S a:8S a:9S';
  const moves = [...draws(1, hand), ...draws(2, hand), ...draws(1, 'a:2D')];
  await openTable(page, atom(DUEL, [person('Ann'), bot('Ada')], { rules: { startingHand: 8 }, moves }));
  const cards = page.locator('[data-source]');
  await expect(cards).toHaveCount(9);
  const tops = await cards.evaluateAll((all) => all.map((each: HTMLElement) => each.offsetTop));
  expect(tops.filter((top) => top === tops[0])).toHaveLength(5);
});

test('the log marks a Character’s deeds as its player’s, and sets the start of a turn apart', async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await openTable(page, holding('a:2S a:3S a:4S a:5S a:6S', DUEL));
  const lines = page.getByRole('list', { name: 'Log' }).getByRole('listitem');
  await expect(lines.filter({ hasText: '6♠' })).toHaveAttribute('style', /--seat-1/);
  await expect(lines.filter({ hasText: 'Round 1' })).toHaveAttribute('data-by-seat', 'false');
});

test('a screen that is slow to come says so', async ({ page }) => {
  await page.goto('');
  const rules = page.getByRole('link', { name: 'Rules' });
  await expect(rules).toBeVisible();
  await page.route('**/*.js', () => {});
  await rules.click();
  await expect(page.getByText('Loading…')).toHaveCSS('opacity', '1');
});

test('a deck is chosen with its owner’s badges in sight, and a nameless player is "You"', async ({ page }) => {
  const shielded = character('Ash', {
    abilities: [{ kind: 'trigger', when: 'game-start', do: [{ effect: 'shield', amount: 2 }] }],
  });
  const teams = [[shielded, character('Elm')], DUEL[1]];
  const moves = [1, 2].flatMap((seat) => draws(seat, 'a:2S a:3S a:4S a:5S'));
  await openTable(page, atom(teams, [person('Player 1'), bot('Ada')], { rules: { startingHand: 4 }, moves }));
  await expect(page.getByText('draw 1').first()).toBeVisible();
  await expect(page.getByRole('button', { name: /^Shield/ })).toBeVisible();
  await expect(page.getByRole('region', { name: 'The table' })).not.toContainText('Player 1');
});

test('an ability too long for its tile ends on a whole line', async ({ page }) => {
  await page.setViewportSize({ width: 720, height: 450 });
  await openTable(page, holding('a:2S a:3S a:4S a:5S a:6S', [['R001', character('Ash')], DUEL[1]]));
  const fit = (text: HTMLElement) => ({
    isCut: text.scrollHeight > text.clientHeight,
    spills: text.getBoundingClientRect().bottom > text.parentElement.getBoundingClientRect().bottom,
  });
  const ability = page.locator('[data-target="1a"] [data-ability]');
  await expect.poll(() => ability.evaluate(fit)).toEqual({ isCut: true, spills: false });
});

test('the result on a small phone has room for the winner’s name, level and crown', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  for (const keys of [
    { game: 'on-point', players: 2, rules: { rounds: 2 } },
    { game: 'atom', teams: DUEL, rules: { roundLimit: 2 } },
  ]) {
    const table = newTable(keys, [bot('Bot Coral'), bot('Bot Teal')], 2);
    await openTable(
      page,
      playUntil(table, () => false),
    );
    const name = page.getByRole('dialog').locator('[data-won="true"]').getByText(/^Bot /).first();
    await expect.poll(() => name.evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
  }
});

test('a card just played does not cover what a tap on its Character will do', async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  const teams = [[character('Ash'), character('Birch')], DUEL[1]];
  await openTable(page, holding('a:2S a:3S b:4S b:5S b:6S', teams, '1 attack a:2S 2a', '2 take'));
  const change = page.locator('[data-anchor="2a"]').getByText(/^[−-]\d+$/);
  await expect(change).toBeVisible();
  await page.locator('[data-source="1b:4S"]').click();
  await expect(page.locator('[data-target="2a"]')).toContainText('damage');
  await expect(change).toBeHidden();
});

test('the deck that a hint picks still shows its draw and badges', async ({ page }) => {
  const teams = [[character('Ash'), character('Birch')], DUEL[1]];
  await openTable(page, holding('a:2S a:3S b:4S b:5S b:6S', teams, '1 end', ...draws(2, 'a:5D'), '2 end'));
  await page.getByRole('button', { name: 'Hint' }).click();
  const draw = page.locator('[data-anchor]:has([aria-pressed="true"])').getByText('draw 1');
  const isOnTop = (label: HTMLElement) => {
    label.style.pointerEvents = 'auto';
    const { x, y, width, height } = label.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === label;
  };
  expect(await draw.evaluate(isOnTop)).toBe(true);
});
