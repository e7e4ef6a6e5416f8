import { expose } from 'comlink';
import { botLine, type Question } from '../../bots/bot.ts';
import { type Hint, hintFor } from '../../bots/hint.ts';
import { engine as atom } from '../../games/atom/engine.ts';
import type { Engine } from '../../games/game.ts';
import { engine as onPoint } from '../../games/on-point/engine.ts';

/** By game id. The registry of games would bring their words and schemas, which no bot needs. */
const ENGINES: Record<string, Engine> = { 'on-point': onPoint, atom };

const bots = {
  greet: (): true => true,
  line: (gameId: string, question: Question): string => botLine(ENGINES[gameId], question),
  hint: (gameId: string, question: Question): Hint => hintFor(ENGINES[gameId], question),
};

export type Bots = typeof bots;

expose(bots);
