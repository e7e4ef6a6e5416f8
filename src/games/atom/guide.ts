import type { Move } from '../../core/rules.ts';
import type { Seat } from '../../core/seats.ts';
import type { SearchGuide } from '../search-guide.ts';
import { book } from './book.ts';
import { actionWorth, cheapest } from './book-main-phase.ts';
import { chanceToWin } from './chances.ts';
import { legal } from './legal.ts';
import { DISCARD, END, LOCK, PLAY_JOKER, seatMove, verbOf } from './moves.ts';
import type { Atom } from './rules.ts';
import { type State, teamOf } from './state.ts';
import { decisionOf } from './view.ts';

const MOST_ACTIONS = 8;
/** Book's prices are rough, so plays that it thinks a little wasteful are tried too. */
const LEAST_WORTH = -2;

function mainPhaseCandidates(state: State, seat: Seat, moves: Move[]): Move[] {
  const actions = moves
    .filter((move) => ![LOCK, DISCARD, END, PLAY_JOKER].includes(verbOf(move)))
    .map((move) => ({ move, worth: actionWorth(state, move) }))
    .filter(({ worth }) => worth > LEAST_WORTH)
    .sort((one, other) => other.worth - one.worth)
    .map(({ move }) => move);
  const locks = teamOf(state, seat).map((fighter) => cheapest(state, moves, moves.length, LOCK, fighter));
  const others = [seatMove(END, seat), cheapest(state, moves, moves.length, DISCARD), ...locks];
  return [...actions.slice(0, MOST_ACTIONS), ...others.filter((move) => move !== undefined)];
}

function candidates(state: State, seat: Seat): Move[] {
  const advised = book(state, seat);
  if (verbOf(advised) === PLAY_JOKER) return [advised];
  const moves: Move[] = [];
  legal(state, seat, moves);
  return [...new Set([advised, ...(decisionOf(state) === 'main' ? mainPhaseCandidates(state, seat, moves) : moves)])];
}

function turnNumber({ round, turn, players }: State): number {
  return round === 0 ? players.length : round * players.length + turn - 1;
}

export const guide: SearchGuide<Atom> = {
  unit: 'chance',
  iterations: 1000,
  candidates,
  // One turn each. Looking twice as far took twice as long, and won no more.
  isFarEnough: (root, state) => turnNumber(state) >= turnNumber(root) + root.players.length,
  value: chanceToWin,
  mixing: () => 0,
};
