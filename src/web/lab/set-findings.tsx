import type { ReactNode } from 'react';
import { listed } from '../../core/voice.ts';
import type { SetReport } from '../../lab/balance/reports.ts';
import { counted, percent, rateWords, roundLimitSentence } from '../../lab/balance/words.ts';
import { Panel } from '../ui/page.tsx';
import { type RateRow, RateRows } from './rate-rows.tsx';
import { Watch } from './replays.tsx';
import styles from './report.module.css';

function Lengths({ report: { rounds, roundLimit, conditions } }: { report: SetReport }): ReactNode {
  const counts = rounds.counts.slice(1);
  const most = Math.max(...counts);
  const all = counts.reduce((sum, count) => sum + count, 0);
  const every = Math.ceil(counts.length / 12);
  return (
    <Panel title="Game length">
      <p className={styles.line}>
        <span>A duel lasts {rounds.mean.toFixed(1)} rounds on average.</span>
        <Watch label="Watch a duel of typical length" replay={rounds.replay} conditions={conditions} />
      </p>
      <figure>
        <div
          className={styles.columns}
          role="img"
          aria-label={`Most duels end in round ${counts.indexOf(most) + 1}, and the longest in round ${counts.length}.`}
        >
          {counts.map((count, at) => (
            <span key={at} title={`Round ${at + 1}: ${percent(count / all)}`}>
              <i style={{ height: `${(100 * count) / most}%` }} />
              <small>{(at + 1) % every === 0 && at + 1}</small>
            </span>
          ))}
        </div>
        <figcaption className={styles.small}>
          How many duels ended in each round. The tallest bar is {percent(most / all)} of them.
        </figcaption>
      </figure>
      <p className={styles.line}>
        <span>{roundLimitSentence(roundLimit)}</span>
        <Watch label="Watch a duel that reached the round limit" replay={roundLimit.replay} conditions={conditions} />
      </p>
    </Panel>
  );
}

/** What a study finds about a set beyond its single Characters. */
export function SetFindings({ report }: { report: SetReport }): ReactNode {
  const { conditions, strongest, byCost, bySize, firstSeat } = report;
  const nameOf = (id: string): string => conditions.characters.find((each) => each.id === id)?.name ?? id;
  const findings: { title: string; lead: string; rows: RateRow[] }[] = [
    {
      title: 'The strongest teams',
      lead: 'The best that a search found, tested again on new deals against teams of every kind.',
      rows: strongest.map((rate) => ({ key: rate.ids.join(), name: listed(rate.ids.map(nameOf)), rate })),
    },
    {
      title: 'By cost',
      lead: 'If prices are right, cheap and dear Characters win equally often.',
      rows: byCost.map((rate) => ({
        key: `${rate.cost}`,
        name: `Cost ${rate.cost}`,
        note: counted(rate.characters, 'Character'),
        rate,
      })),
    },
    {
      title: 'By team size',
      lead: 'Teams of each size against teams of every kind, at the same cost.',
      rows: bySize.map((rate) => ({ key: `${rate.size}`, name: counted(rate.size, 'Character'), rate })),
    },
    {
      title: 'Going first',
      lead: `The first seat wins ${rateWords(firstSeat)} of duels.`,
      rows: [{ key: 'first', name: 'First seat', rate: firstSeat }],
    },
  ];
  return (
    <>
      {findings.map(({ title, lead, rows }) => (
        <Panel key={title} title={title}>
          <p className={styles.small}>{lead}</p>
          <RateRows rows={rows} conditions={conditions} />
        </Panel>
      ))}
      <Lengths report={report} />
    </>
  );
}
