import { atom, character, draws, prompt, tile } from './atom-positions.ts';
import { bot, expect, openTable, person, test } from './fixtures.ts';

test('the extra draw of Leadership is asked for in words of its own', async ({ page }) => {
  const teams = [[character('Ash', { powers: ['leadership'] }), character('Birch')], [character('Yew')]];
  const moves = [1, 2].flatMap((seat) => draws(seat, 'a:2S a:2C a:3C a:4C'));
  await openTable(page, atom(teams, [person('Ann'), bot('Ada')], { rules: { startingHand: 4 }, moves }));
  await expect(prompt(page)).toHaveText(/^Your turn: tap one/);
  await tile(page, '1b').click();
  await expect(prompt(page)).toHaveText(/^Draw again/);
});
