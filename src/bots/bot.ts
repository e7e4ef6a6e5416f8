import { legalMoves, lineOf } from '../core/lines.ts';
import { SeededRandom } from '../core/random.ts';
import type { GameTypes } from '../core/rules.ts';
import type { Seat } from '../core/seats.ts';
import type { Game } from '../games/game.ts';
import type { Level } from './levels.ts';

/** All that a bot is given. It is plain data, so it can cross to another thread. */
export interface Question<T extends GameTypes = GameTypes> {
  level: Level;
  setup: T['setup'];
  /** The view of `seat`, which must be able to move. */
  view: T['view'];
  seat: Seat;
  seed: number;
}

/** The line that a bot plays. The same question always gets the same answer. */
export function botLine<T extends GameTypes>(game: Game<T>, { level, setup, view, seat, seed }: Question<T>): string {
  const random = new SeededRandom(seed);
  const world = game.rules.sampler(setup, view)(random);
  const moves = legalMoves(game.rules, world, seat);
  const move = level === 'random' ? moves[random.below(moves.length)] : game.book(world, seat);
  return lineOf(game.rules, world, seat, move);
}
