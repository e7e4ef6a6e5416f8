import { useLocation } from 'wouter';
import { freshSeed } from '../../core/random.ts';
import type { Game } from '../../games/game.ts';
import type { LocalTable } from '../../match/local-table.ts';
import { createGame } from '../storage/games.ts';
import { hasPlan, lastPlan } from '../storage/plans.ts';
import { hasPlayed } from '../storage/seen.ts';
import { loadBoard } from '../table/boards.ts';
import { firstPlan } from './plan.ts';
import { tableFromPlan } from './table-from-plan.ts';

/** Gives a function that stores a new table and goes to it. */
export function useSitDown(): (table: LocalTable) => void {
  const [, navigate] = useLocation();
  return (table) => {
    // The board then arrives beside the table's own script, not after it. The table reports a failure.
    loadBoard(table.match.game.id).catch(() => undefined);
    navigate(`/play/${createGame(table)}`);
  };
}

/** Gives a function that starts a game against bots, with the last such set-up. */
export function usePlayNow(game: Game): () => void {
  const sitDown = useSitDown();
  return () => {
    const plan = hasPlayed(game) || hasPlan(game, 'bots') ? lastPlan(game, 'bots') : firstPlan(game);
    sitDown(tableFromPlan(game, plan, freshSeed()));
  };
}
