import type { ReactNode } from 'react';
import { SPECTATOR, seatsUpTo, type Viewer } from '../../core/seats.ts';
import styles from './review.module.css';

interface ViewerChoiceProps {
  names: readonly string[];
  viewer: Viewer;
  onChange(viewer: Viewer): void;
}

export function ViewerChoice({ names, viewer, onChange }: ViewerChoiceProps): ReactNode {
  return (
    <select
      className={styles.viewer}
      aria-label="Seen by"
      value={viewer}
      onChange={({ target }) => onChange(Number(target.value))}
      onKeyDown={(event) => event.stopPropagation()}
    >
      {seatsUpTo(names.length).map((seat) => (
        <option key={seat} value={seat}>
          As {names[seat - 1]}
        </option>
      ))}
      <option value={SPECTATOR}>Spectator</option>
    </select>
  );
}
