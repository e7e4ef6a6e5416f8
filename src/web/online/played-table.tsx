import { MessageCircle, Users } from 'lucide-react';
import { type ReactNode, use, useEffect, useState } from 'react';
import type { OnlineTable } from '../../client/online-table.ts';
import { capitalised, who, whose } from '../../core/voice.ts';
import { EMOTE_WORDS } from '../../protocol/emotes.ts';
import { loadBoard } from '../table/boards.ts';
import type { TableSession } from '../table/session.ts';
import { Table } from '../table/table.tsx';
import type { Fittings } from '../table/table-context.ts';
import { IconButton } from '../ui/button.tsx';
import { Clock } from './clock.tsx';
import { CompanyDialog, StandInButton } from './company-dialog.tsx';
import { ConnectionState } from './connection-state.tsx';
import { mayBeStoodInFor } from './seat-words.ts';
import { rematchWords, Tally } from './tally.tsx';
import { type GameSnapshot, useOnlineSession } from './use-online-session.ts';
import { usePassingWords } from './use-passing-words.ts';
import type { Visit } from './visit.ts';

const EMOTE_MS = 4000;

function useEmote(client: OnlineTable): string | undefined {
  const [words, say] = usePassingWords(EMOTE_MS);
  useEffect(
    () =>
      client.onEmote(({ seat, emote }) => {
        const { table } = client.getSnapshot();
        if (!table || !EMOTE_WORDS[emote]) return;
        const speaker = who({ names: table.seats.map(({ name }) => name), you: table.you }, seat);
        say(`${seat === table.you ? capitalised(speaker) : speaker}: “${EMOTE_WORDS[emote]}”`);
      }),
    [client, say],
  );
  return words;
}

/** The viewer's own clock while it runs, and otherwise that of whoever is to move. */
function clockOf({ frame, frameAt }: GameSnapshot, { viewer, voice, winners }: TableSession): ReactNode {
  const seat = [viewer, ...frame.toAct].find((each) => typeof frame.clocks?.[each - 1] === 'number');
  if (!seat || winners) return undefined;
  return (
    <Clock
      key={seat}
      endsAt={frameAt + (frame.clocks?.[seat - 1] ?? 0)}
      label={`Time for ${whose(voice, seat)} move`}
    />
  );
}

/** What takes the place of the game's prompt and buttons, while the table has something more urgent to say. */
function interruption(visit: Visit, session: TableSession): Pick<Fittings, 'prompt' | 'actions'> {
  const { table, isLive } = visit;
  const { isSending, winners, choices, nextRound, frame } = session;
  if (isSending) return { prompt: isLive ? 'Sending your move…' : 'Reconnecting… Your move is not sent yet' };
  if (!isLive) return { prompt: 'Reconnecting…' };
  if (winners) return { prompt: table.next ? undefined : rematchWords(table) };
  const gone = frame.toAct.find((seat) => mayBeStoodInFor(table.seats[seat - 1]));
  if (!gone || !table.you || choices.length > 0 || nextRound) return {};
  return { prompt: `${table.seats[gone - 1].name} is away`, actions: <StandInButton visit={visit} seat={gone} /> };
}

function CompanyButton({ visit }: { visit: Visit }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton
        icon={visit.table.you ? MessageCircle : Users}
        label="At this table"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      />
      {isOpen && <CompanyDialog visit={visit} onClose={() => setOpen(false)} />}
    </>
  );
}

interface PlayedTableProps {
  client: OnlineTable;
  snapshot: GameSnapshot;
  visit: Visit;
}

/** An online table once its game has started. */
export function PlayedTable({ client, snapshot, visit }: PlayedTableProps): ReactNode {
  const board = use(loadBoard(visit.game.id));
  const session = useOnlineSession(client, snapshot, visit);
  const emote = useEmote(client);
  const clock = clockOf(snapshot, session);
  const fittings: Fittings = {
    label: session.viewer ? undefined : 'Watching',
    controls: (
      <>
        <ConnectionState isLive={visit.isLive} compact />
        <CompanyButton visit={visit} />
      </>
    ),
    clock,
    notice: visit.fault ?? emote,
    result: session.winners ? <Tally visit={visit} /> : clock && <p>The next round has begun. {clock}</p>,
    hasOwnPace: true,
    ...interruption(visit, session),
  };
  return <Table session={session} board={board} fittings={fittings} />;
}
