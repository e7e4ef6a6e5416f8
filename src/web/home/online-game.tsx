import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { gameNamed } from '../../games/registry.ts';
import { forgetTable, type OnlineEntry, type SeenTable } from '../storage/online.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { GameSummary, standing } from './game-summary.tsx';
import styles from './stored-game.module.css';

function wordsFor({ stage, names, you, toAct, winners }: SeenTable): string {
  if (stage === 'expired') return 'The server no longer keeps it';
  return stage === 'lobby' ? 'Waiting to start' : standing({ names, you }, toAct, winners);
}

export function OnlineGame({ entry: { id, savedAt, finished, online } }: { entry: OnlineEntry }): ReactNode {
  const [removing, setRemoving] = useState(false);
  return (
    <li className={styles.game}>
      <GameSummary href={`/table/${id}`} game={gameNamed(online.game)} savedAt={savedAt} finished={finished}>
        Online · {wordsFor(online)}
      </GameSummary>
      <IconButton icon={Trash2} label="Remove" onClick={() => setRemoving(true)} />
      {removing && (
        <Dialog
          title="Remove this game?"
          onClose={() => setRemoving(false)}
          actions={
            <Button variant="danger" icon={Trash2} onClick={() => forgetTable(id)}>
              Remove
            </Button>
          }
        >
          <p>
            {finished
              ? 'It goes from this list only.'
              : 'This browser will lose your seat, and the others will see you as away. To give the seat up at once, open the table and leave.'}
          </p>
        </Dialog>
      )}
    </li>
  );
}
