import { ArrowLeft } from 'lucide-react';
import { type ReactNode, use, useMemo, useState } from 'react';
import { type Seat, SPECTATOR, type Viewer } from '../../core/seats.ts';
import { voiceOf } from '../../core/voice.ts';
import { type GameRecord, recordText, replay } from '../../match/record.ts';
import { loadBoard } from '../table/boards.ts';
import type { SeatInfo, TableSession } from '../table/session.ts';
import { Table } from '../table/table.tsx';
import { IconButton } from '../ui/button.tsx';
import { momentsOf } from './moments.ts';
import { Scrubber } from './scrubber.tsx';
import { ViewerChoice } from './viewer-choice.tsx';

export interface ReviewedGame {
  record: GameRecord;
  /** As they were at the end. */
  seats: readonly SeatInfo[];
  /** A record does not say who resigned, so it cannot always tell who won. */
  winners: Seat[] | null;
}

function sessionAt({ record, seats, winners }: ReviewedGame, lines: number, viewer: Viewer): TableSession {
  const { game, setup, moves, names } = record;
  const isEnd = lines === moves.length;
  return {
    game,
    setup,
    viewer,
    seats: seats.map((seat) => ({ ...seat, resigned: isEnd && seat.resigned })),
    voice: { ...voiceOf(seats, SPECTATOR), names },
    frame: replay({ game, setup, moves: moves.slice(0, lines) }).frame(viewer),
    choices: [],
    winners: isEnd ? winners : null,
    play: () => ({ why: 'This is a replay.' }),
    record: () => recordText(replay(record), names),
  };
}

interface ReviewProps {
  game: ReviewedGame;
  firstViewer: Viewer;
  /** The way back to where the replay was opened from. */
  back?: { label: string; go(): void };
}

/** Steps through any record on its game's own board, as one seat or a spectator saw it. */
export function Review({ game, firstViewer, back }: ReviewProps): ReactNode {
  const board = use(loadBoard(game.record.game.id));
  const moments = useMemo(() => momentsOf(game.record), [game]);
  const [step, setStep] = useState(0);
  const [viewer, setViewer] = useState(firstViewer);
  const session = useMemo(() => sessionAt(game, moments[step], viewer), [game, moments, step, viewer]);
  const last = moments.length - 1;
  return (
    <Table
      session={session}
      board={board}
      fittings={{
        controls: (
          <>
            {back && <IconButton icon={ArrowLeft} label={back.label} onClick={back.go} />}
            <ViewerChoice names={game.record.names} viewer={viewer} onChange={setViewer} />
          </>
        ),
        prompt: `Replay: ${step} of ${last}`,
        actions: <Scrubber step={step} last={last} onChange={setStep} />,
      }}
    />
  );
}
