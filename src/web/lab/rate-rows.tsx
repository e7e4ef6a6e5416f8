import type { ReactNode } from 'react';
import type { Conditions } from '../../lab/balance/conditions.ts';
import type { Rate } from '../../lab/balance/reports.ts';
import { intervalWords, percent } from '../../lab/balance/words.ts';
import styles from './rate-rows.module.css';
import { RateAxis, RateTrack, spanOf } from './rate-scale.tsx';
import { Watch } from './replays.tsx';

export interface RateRow {
  key: string;
  name: string;
  /** In place of the name. */
  label?: ReactNode;
  /** A word or two under it. */
  note?: string;
  rate: Rate;
  /** The Character from whose seat its duel is watched. */
  id?: string;
}

/** A longer name gets a line of its own. */
const MOST_LETTERS_BESIDE = 40;

/** Win rates on one scale, each with its figure and a duel behind it. */
export function RateRows({ rows, conditions }: { rows: readonly RateRow[]; conditions: Conditions }): ReactNode {
  const span = spanOf(rows.map(({ rate }) => rate));
  return (
    <ul className={styles.rows} data-stacked={rows.some(({ name }) => name.length > MOST_LETTERS_BESIDE)}>
      <li aria-hidden="true" className={styles.head}>
        <RateAxis span={span} />
      </li>
      {rows.map(({ key, name, label, note, rate, id }) => (
        <li key={key}>
          <span className={styles.name}>
            {label ?? name} {note && <small>{note}</small>}
          </span>
          <RateTrack rate={rate} span={span} />
          <b title={intervalWords(rate.interval)}>
            {percent(rate.winRate)}
            <span className="visually-hidden">, likely {intervalWords(rate.interval)}</span>
          </b>
          <Watch label={`Watch a duel: ${name}`} replay={rate.replay} conditions={conditions} id={id} />
        </li>
      ))}
    </ul>
  );
}
