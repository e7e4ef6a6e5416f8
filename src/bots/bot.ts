import { anyWorld, legalMoves, lineOf } from '../core/lines.ts';
import { type Random, SeededRandom } from '../core/random.ts';
import type { GameTypes, Move } from '../core/rules.ts';
import type { Seat } from '../core/seats.ts';
import type { Engine } from '../games/game.ts';
import type { Level } from './levels.ts';
import { type Budget, search } from './search.ts';

/** All that a bot knows of a game. */
export interface Situation<T extends GameTypes = GameTypes> {
  setup: T['setup'];
  /** The view of `seat`, which must be able to move. */
  view: T['view'];
  seat: Seat;
}

/** All that a bot is given. It is plain data, so it can cross to another thread. */
export interface Question<T extends GameTypes = GameTypes> extends Situation<T>, Budget {
  level: Level;
  seed: number;
}

/** At a table a move comes within a second, with time to spare for reaching the bot and back. */
export const TABLE_THINKING_MS = 700;

export function botMove<T extends GameTypes>(
  game: Engine<T>,
  level: Level,
  { setup, view, seat }: Situation<T>,
  random: Random,
  budget: Budget,
): Move {
  const sample = game.rules.sampler(setup, view);
  if (level === 'expert') return search(game, sample, seat, random, budget).move;
  const world = sample(random);
  if (level === 'book') return game.book(world, seat);
  if (level === 'easy') return game.easy(world, seat, random);
  const moves = legalMoves(game.rules, world, seat);
  return moves[random.below(moves.length)];
}

/** The line that a bot plays. Unless time cuts a search short, the same question always gets the same answer. */
export function botLine<T extends GameTypes>(game: Engine<T>, question: Question<T>): string {
  const { level, setup, view, seat, seed } = question;
  const move = botMove(game, level, question, new SeededRandom(seed), question);
  return lineOf(game.rules, anyWorld(game.rules, setup, view), seat, move);
}
