import { button } from './atom-positions.ts';
import { bot, expect, expectInSight, newTable, openTable, person, playUntil, SIZES, test } from './fixtures.ts';

const OCCUPANTS = [person('Ann'), bot('Ada'), bot('Basil'), bot('Cleo')];
const GAMES = [
  { game: 'on-point', players: 4, rules: { rounds: 2 } },
  { game: 'atom', teams: [['R001'], ['R001'], ['R001'], ['R001']], rules: { roundLimit: 2 } },
];

for (const keys of GAMES) {
  test(`a finished game of ${keys.game} is stepped through, as a seat or a spectator saw it`, async ({ page }) => {
    const table = playUntil(newTable(keys, OCCUPANTS, 97), () => false);
    const main = page.getByRole('main');
    const slider = page.getByRole('slider', { name: 'Step' });
    await openTable(page, table);
    await button(page, 'Review').click();
    await expect(slider).toHaveValue('0');
    const first = await main.getAttribute('data-seq');
    await button(page, 'Step on').click();
    await expect(main).not.toHaveAttribute('data-seq', first);
    await page.keyboard.press('ArrowLeft');
    await expect(main).toHaveAttribute('data-seq', first);

    await slider.fill('10');
    await expect(page.locator('[data-source]').first()).toBeVisible();
    for (const size of SIZES) {
      await page.setViewportSize(size);
      await expectInSight(page, 'select, [type="range"], [aria-label^="Step"], [aria-label="Menu"], [data-source]');
    }
    await page.getByLabel('Seen by').selectOption('Spectator');
    await expect(page.locator('[data-source]')).toHaveCount(0);

    await slider.press('End');
    await expect(main).toHaveAttribute('data-seq', String(table.match.lines.length));
    await expect(page.getByRole('dialog').getByRole('heading')).toContainText(table.names[table.winners[0] - 1]);
  });
}

test('an unfinished game has no replay, which would show the hands', async ({ page }) => {
  await openTable(page, newTable(GAMES[0], OCCUPANTS, 97));
  await page.goto('#/review/seeded');
  await expect(page).toHaveURL(/#\/play\/seeded$/);
});
