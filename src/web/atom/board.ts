import { beats } from '../../games/atom/pace.ts';
import type { Atom } from '../../games/atom/rules.ts';
import { tips } from '../learn/atom-tips.ts';
import type { GameBoard } from '../table/board.ts';
import { AtomBoard } from './atom-board.tsx';
import { effects } from './effects.tsx';
import { Survivors } from './survivors.tsx';

export const board: GameBoard<Atom> = {
  Board: AtomBoard,
  Result: Survivors,
  effects,
  tips,
  beats,
  hasFinished: ({ standing }, seat) => !standing.includes(seat),
  botMayAnswer: ({ decision, toAct, turn }) => (decision === 'answer' || decision === 'discard') && toAct[0] !== turn,
};
