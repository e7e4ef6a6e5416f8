import { CARD_NAMES } from '../../src/core/cards.ts';

/** Dealt in order, seat 1 holds the Spades, the Clubs and X1, and seat 2 the rest. */
export function onPoint(moves: string[] = [], deck: readonly string[] = CARD_NAMES) {
  return { format: 1, game: 'on-point', players: 2, moves: [`* deal ${deck.join(' ')}`, ...moves] };
}

/** The deck in order, but for two cards that change places. */
export function swapped(one: string, other: string): string[] {
  return CARD_NAMES.map((card) => (card === one ? other : card === other ? one : card));
}

export function atom(moves: string[] = []) {
  return { format: 1, game: 'atom', teams: [['R001'], ['R001']], moves };
}
