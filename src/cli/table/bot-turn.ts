import { setTimeout as sleep } from 'node:timers/promises';
import { botLine, type Question, TABLE_THINKING_MS } from '../../bots/bot.ts';
import type { Game } from '../../games/game.ts';

/** An opening is many small moves in a row, so each gets less time. */
const OPENING_THINKING_MS = 250;
/** Search looks at the clock only between worlds, so it may run a little over. */
const OVERRUN_MS = 100;

function lineOrBook(game: Game, question: Question): string {
  try {
    return botLine(game, question);
  } catch (error) {
    if (question.level !== 'expert') throw error;
    return botLine(game, { ...question, level: 'book' });
  }
}

/** A bot's line, after a pause that public facts alone decide. Its thinking is done inside that pause. */
export async function pacedLine(game: Game, question: Question, pace: number, isOpening: boolean): Promise<string> {
  const milliseconds = isOpening ? OPENING_THINKING_MS : TABLE_THINKING_MS;
  const thinks = question.level === 'expert' && pace > 0 && !game.isForced(question.setup, question.view);
  // Even a pause of nothing lets Ctrl-C through.
  const pause = sleep(Math.max(isOpening ? 0 : pace, thinks ? milliseconds + OVERRUN_MS : 0));
  const line = lineOrBook(game, { ...question, milliseconds });
  await pause;
  return line;
}
