import type { Situation } from '../bots/bot.ts';
import type { Random } from '../core/random.ts';
import type { Game } from '../games/game.ts';
import { InputError } from '../input/input-error.ts';
import { shown } from '../input/schema.ts';
import { turnOf } from './turn.ts';
import type { Bot } from './types.ts';

/** A programmer's bot, and the file that it came from. */
export interface OwnBot {
  file: string;
  choose: Bot;
}

/** What a programmer's code threw, with its line if the stack names the file. */
export function describeThrow(error: unknown, file: string): string {
  if (!(error instanceof Error)) return shown(error);
  const name = encodeURI(file.split(/[\\/]/).at(-1) ?? file);
  const line = Number.parseInt(error.stack?.split(`/${name}:`)[1] ?? '', 10);
  return `${error.name}${line ? ` at line ${line}` : ''}: ${error.message}`;
}

/** The bot's answer, checked to be one of its legal lines. */
export function askOwnBot(game: Game, { file, choose }: OwnBot, situation: Situation, random: Random): string {
  const turn = turnOf(game, situation, random);
  // Taken first, because the bot is free to change its turn.
  const lines = turn.moves.map(({ line }) => line);
  const fault = (what: string): InputError => new InputError(`${file}, in seat ${situation.seat}, ${what}`);
  let answer: unknown;
  try {
    answer = choose(turn);
  } catch (error) {
    throw fault(`threw ${describeThrow(error, file)}`);
  }
  if (typeof answer === 'string' && lines.includes(answer)) return answer;
  if (answer instanceof Promise) {
    answer.catch(() => undefined);
    throw fault('returned a promise. A bot must answer at once.');
  }
  throw fault(`returned ${shown(answer)}, which is not the line of a legal move, such as ${shown(lines[0])}.`);
}
