import type { GameTypes } from '../../core/rules.ts';
import type { GameBoard } from './board.ts';

/** Forgets which game a board is for. Its id in `BOARDS` keeps the two together. */
function anyBoard<T extends GameTypes>({ board }: { board: GameBoard<T> }): GameBoard {
  return board as unknown as GameBoard;
}

/** By game id. A board's script is fetched only when its game is played. */
const BOARDS: Record<string, () => Promise<GameBoard>> = {
  'on-point': () => import('../on-point/board.ts').then(anyBoard),
  atom: () => import('../atom/board.ts').then(anyBoard),
};

const loading = new Map<string, Promise<GameBoard>>();

/** The same promise each time, as React's `use` needs. */
export function loadBoard(gameId: string): Promise<GameBoard> {
  const board = loading.get(gameId) ?? BOARDS[gameId]();
  loading.set(gameId, board);
  return board;
}
