import { legalMoves } from '../../core/lines.ts';
import type { Random } from '../../core/random.ts';
import type { Move } from '../../core/rules.ts';
import type { Seat } from '../../core/seats.ts';
import { rules } from './rules.ts';
import type { State } from './state.ts';

export function book(state: State, seat: Seat, random: Random): Move {
  const moves = legalMoves(rules, state, seat);
  return moves[random.below(moves.length)];
}
