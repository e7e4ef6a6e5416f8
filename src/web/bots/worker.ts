import { expose } from 'comlink';
import { botLine, type Question } from '../../bots/bot.ts';
import { type Hint, hintFor } from '../../bots/hint.ts';
import { ENGINES } from '../../games/engines.ts';

const bots = {
  greet: (): true => true,
  line: (gameId: string, question: Question): string => botLine(ENGINES[gameId], question),
  hint: (gameId: string, question: Question): Hint => hintFor(ENGINES[gameId], question),
};

export type Bots = typeof bots;

expose(bots);
