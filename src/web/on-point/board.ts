import { beats, thought } from '../../games/on-point/pace.ts';
import type { OnPoint } from '../../games/on-point/rules.ts';
import { tips } from '../learn/on-point-tips.ts';
import type { GameBoard } from '../table/board.ts';
import { effects } from './effects.tsx';
import { OnPointBoard } from './on-point-board.tsx';
import { Standings } from './standings.tsx';

export const board: GameBoard<OnPoint> = {
  Board: OnPointBoard,
  Result: Standings,
  effects,
  tips,
  beats,
  thought,
  hasFinished: (view, seat) => view.players[seat - 1].handSize === 0,
};
