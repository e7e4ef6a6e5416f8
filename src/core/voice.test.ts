import { expect, test } from 'vitest';
import { voiceOf, whoWins } from './voice.ts';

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
