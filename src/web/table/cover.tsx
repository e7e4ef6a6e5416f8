import { Eye, House } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, LinkButton } from '../ui/button.tsx';
import { Log } from './log.tsx';
import { logLines } from './log-lines.ts';
import { Notice } from './notice.tsx';
import { promptLine } from './prompt-line.ts';
import type { Handover, TableSession } from './session.ts';

/** Stands in for the whole table while the device changes hands. Its session is a spectator's. */
export function Cover({ session, handover }: { session: TableSession; handover: Handover }): ReactNode {
  const { seat, missed, reveal, letBotAnswer } = handover;
  const { name } = session.seats[seat - 1];
  const lines = logLines(session, missed);
  const actions = (
    <>
      <Button variant="primary" icon={Eye} autoFocus onClick={reveal}>
        Show {name === 'You' ? 'my' : `${name}’s`} cards
      </Button>
      {letBotAnswer ? (
        <>
          <Button onClick={() => letBotAnswer('once')}>Let a bot answer</Button>
          <Button variant="quiet" onClick={() => letBotAnswer('always')}>
            Always let a bot answer
          </Button>
        </>
      ) : (
        <LinkButton href="/" variant="quiet" icon={House}>
          Home
        </LinkButton>
      )}
    </>
  );
  return (
    <Notice title={`Pass to ${name}`} actions={actions}>
      <p>{promptLine(session)}</p>
      {lines.length > 0 && <Log lines={lines} />}
    </Notice>
  );
}
