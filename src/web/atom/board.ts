import type { Atom } from '../../games/atom/rules.ts';
import type { Decision } from '../../games/atom/view.ts';
import type { GameBoard } from '../table/board.ts';
import { AtomBoard } from './atom-board.tsx';
import { effects } from './effects.tsx';
import { Survivors } from './survivors.tsx';

/** The pause before a decision is the time to take in the move before it. */
const BEATS: Record<Decision, number> = {
  opening: 0,
  draw: 0.5,
  main: 0.9,
  aim: 0.5,
  answer: 0.9,
  discard: 0.7,
  chance: 0,
  over: 0,
};

export const board: GameBoard<Atom> = {
  Board: AtomBoard,
  Result: Survivors,
  effects,
  beats: (_setup, { decision }) => BEATS[decision],
  hasFinished: ({ standing }, seat) => !standing.includes(seat),
  botMayAnswer: ({ decision, toAct, turn }) => (decision === 'answer' || decision === 'discard') && toAct[0] !== turn,
};
