import type { CSSProperties, ReactNode } from 'react';
import type { Rate } from '../../lab/balance/reports.ts';
import { FAIR } from '../../lab/balance/verdict.ts';
import type { Interval } from '../../lab/statistics.ts';
import styles from './rate-scale.module.css';

type Estimate = Pick<Rate, 'winRate' | 'interval'>;

/** The win rates to draw: whole tens, the same distance to either side of an even game. */
export function spanOf(rates: readonly Estimate[]): Interval {
  const farthest = Math.max(0.15, ...rates.flatMap(({ interval }) => interval.map((end) => Math.abs(end - 0.5))));
  const reach = Math.ceil(farthest * 10) / 10;
  return [0.5 - reach, 0.5 + reach];
}

function stretch([from, to]: Interval, [low, high]: Interval): CSSProperties {
  return { left: `${(100 * (from - low)) / (high - low)}%`, width: `${(100 * (to - from)) / (high - low)}%` };
}

/** A win rate as a dot, on a bar for its interval, over the band of fair rates. Words beside it say the same. */
export function RateTrack({ rate, span }: { rate?: Estimate; span: Interval }): ReactNode {
  return (
    <span className={styles.track} aria-hidden="true">
      <span className={styles.band} style={stretch(FAIR, span)} />
      {rate && <span className={styles.interval} style={stretch(rate.interval, span)} />}
      {rate && <span className={styles.dot} style={stretch([rate.winRate, rate.winRate], span)} />}
    </span>
  );
}

export function RateAxis({ span: [low, high] }: { span: Interval }): ReactNode {
  return (
    <span className={styles.axis} aria-hidden="true">
      <span>{Math.round(low * 100)}%</span>
      <span>fair</span>
      <span>{Math.round(high * 100)}%</span>
    </span>
  );
}
