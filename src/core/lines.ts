import { SeededRandom } from './random.ts';
import type { GameTypes, Move, Rules } from './rules.ts';
import { type Seat, seatBit } from './seats.ts';

export function wordsOf(line: string): string[] {
  return line.trim().toLowerCase().split(/\s+/);
}

/** A seat's moves as a list of their own: none, unless the game is waiting for that seat. */
export function legalMoves<T extends GameTypes>(rules: Rules<T>, state: T['state'], seat: Seat): Move[] {
  const moves: Move[] = [];
  if (seat > 0 && rules.waiting(state) & seatBit(seat)) rules.legal(state, seat, moves);
  return moves;
}

/** A move as records write it, such as `1 attack AH 3b`. */
export function lineOf<T extends GameTypes>(rules: Rules<T>, state: T['state'], seat: Seat, move: Move): string {
  return `${seat} ${rules.notate(state, move)}`;
}

/** One world that agrees with a view, always the same one, for questions that the viewer's own knowledge settles. */
export function anyWorld<T extends GameTypes>(rules: Rules<T>, setup: T['setup'], view: T['view']): T['state'] {
  return rules.sampler(setup, view)(new SeededRandom(0));
}
