import { type ReactNode, useState } from 'react';
import { Redirect } from 'wouter';
import type { Level } from '../../bots/levels.ts';
import { ROSTER } from '../../catalog/roster.ts';
import type { Viewer } from '../../core/seats.ts';
import { readRecord, replay } from '../../match/record.ts';
import { Review, type ReviewedGame } from '../review/review.tsx';

/** What a report hands over in the history entry, so that a reload shows the same game. */
export interface Showing {
  record: unknown;
  level: Level;
  viewer: Viewer;
}

function gameIn(showing: Showing): ReviewedGame | undefined {
  try {
    const record = readRecord(showing.record, ROSTER);
    const seats = record.names.map((name) => ({ name, bot: showing.level, resigned: false }));
    return { record, seats, winners: replay(record).outcome?.winners ?? null };
  } catch {
    // The address was typed or copied, and so came without its game.
    return undefined;
  }
}

/** A game behind one of a report's figures. */
export function LabReplayScreen(): ReactNode {
  const [showing] = useState<Showing>(history.state);
  const [game] = useState(() => gameIn(showing));
  if (!game) return <Redirect to="/lab" replace />;
  return (
    <Review game={game} firstViewer={showing.viewer} back={{ label: 'Back to the report', go: () => history.back() }} />
  );
}
