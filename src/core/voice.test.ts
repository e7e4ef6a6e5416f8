import { expect, test } from 'vitest';
import { count, signed, voiceOf, whoWins } from './voice.ts';

const SEATS = ['Ann', 'ben', 'Cy'].map((name) => ({ name, resigned: name === 'Cy' }));

test.each([
  [1, [1], 'You win'],
  [1, [2], 'ben wins'],
  [2, [1, 2], 'You and Ann share the win'],
  [3, [3], 'The bot in your seat wins'],
  [1, [3], "The bot in Cy's seat wins"],
  [1, [1, 3], "You and the bot in Cy's seat share the win"],
])('seat %i is told of the winners %j, where Cy has resigned', (you, winners, words) => {
  expect(whoWins(voiceOf(SEATS, you), winners)).toBe(words);
});

test('a count has its plural, and commas in thousands', () => {
  expect([1, 999, 1000].map((amount) => count(amount, 'duel'))).toEqual(['1 duel', '999 duels', '1,000 duels']);
});

test('a figure has its sign, unless it rounds to nothing', () => {
  expect([signed(3), signed(-7), signed(-0.26, 1), signed(-0.04, 1)]).toEqual(['+3', '−7', '−0.3', '0.0']);
});
