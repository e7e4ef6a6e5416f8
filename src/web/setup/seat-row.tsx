import type { ReactNode } from 'react';
import { LEVEL_WORDS, LEVELS, type Level } from '../../bots/levels.ts';
import type { Seat } from '../../core/seats.ts';
import { Segmented } from '../ui/segmented.tsx';
import styles from './seat-row.module.css';

const OCCUPANTS = [
  { value: null, label: 'Person' },
  ...LEVELS.map((level) => ({ value: level, label: `${LEVEL_WORDS[level].label} bot` })),
];

interface SeatRowProps {
  seat: Seat;
  bot: Level | null;
  onChange: (bot: Level | null) => void;
  /** The seat's name, or a field for it. */
  children: ReactNode;
}

/** One seat, with the choice of a person or a bot. */
export function SeatRow({ seat, bot, onChange, children }: SeatRowProps): ReactNode {
  return (
    <div className={styles.row}>
      <span className={styles.number} style={{ background: `var(--seat-${seat})` }} aria-hidden="true">
        {seat}
      </span>
      <div className={styles.name}>
        {children}
        {bot && <small>{LEVEL_WORDS[bot].help}</small>}
      </div>
      <Segmented label={`Seat ${seat}`} options={OCCUPANTS} value={bot} onChange={onChange} />
    </div>
  );
}
