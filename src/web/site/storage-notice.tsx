import { TriangleAlert, X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { hasUnstored, useShelf } from '../storage/shelf.ts';
import { IconButton } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import styles from './storage-notice.module.css';

/** Says so when the browser refuses to store something. */
export function StorageNotice(): ReactNode {
  const refused = useShelf(hasUnstored);
  const [dismissed, setDismissed] = useState(false);
  useEffect(() => {
    if (!refused) setDismissed(false);
  }, [refused]);
  if (!refused || dismissed) return null;
  return (
    <div className={styles.notice} role="alert">
      <Icon of={TriangleAlert} />
      <p>
        <strong>This browser’s storage is full or blocked.</strong> You can play on, but a reload will lose new moves.
        Save the record, or remove old games to make room.
      </p>
      <IconButton icon={X} label="Dismiss" onClick={() => setDismissed(true)} />
    </div>
  );
}
