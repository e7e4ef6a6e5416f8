import type { OnPoint } from '../../games/on-point/rules.ts';
import type { GameBoard } from '../table/board.ts';
import { effects } from './effects.tsx';
import { OnPointBoard } from './on-point-board.tsx';
import { Standings } from './standings.tsx';

export const board: GameBoard<OnPoint> = {
  Board: OnPointBoard,
  Result: Standings,
  effects,
  beats({ rules }, { phase }) {
    if (phase !== 'protect') return 1;
    // A face-down protector gives nothing to watch.
    return rules.protection === 'together' ? 0 : 0.6;
  },
  thought: ({ phase }) => (phase === 'protect' ? 0.3 : 1),
  hasFinished: (view, seat) => view.players[seat - 1].handSize === 0,
  endsRound: (event) => event.type === 'round-ended',
};
