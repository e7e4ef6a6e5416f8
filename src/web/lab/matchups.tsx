import { type CSSProperties, memo, type ReactNode, useState } from 'react';
import type { CharacterFigures, SetReport } from '../../lab/balance/reports.ts';
import { counted, rateWords } from '../../lab/balance/words.ts';
import fieldStyles from '../ui/field.module.css';
import { Panel } from '../ui/page.tsx';
import styles from './matchups.module.css';
import { Watch } from './replays.tsx';
import reportStyles from './report.module.css';

/** Rows and columns drawn. The menus reach every pair. */
const MOST_DRAWN = 48;
/** A win rate so far from even gets the deepest colour. */
const DEEPEST = 0.25;

/** Places among the report's Characters. */
type Pair = [one: number, enemy: number];

function shade(winRate: number): CSSProperties {
  const depth = Math.min(1, Math.abs(winRate - 0.5) / DEEPEST);
  return {
    '--hue': winRate > 0.5 ? 'var(--wins)' : 'var(--loses)',
    '--depth': `${Math.round(100 * depth)}%`,
  } as CSSProperties;
}

interface HeatMapProps {
  report: SetReport;
  rows: readonly number[];
  columns: readonly number[];
  onPick(pair: Pair): void;
}

const HeatMap = memo(function HeatMap({
  report: { characters, matchups },
  rows,
  columns,
  onPick,
}: HeatMapProps): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys must be able to scroll it
    <section className={styles.scroller} aria-label="Heat map" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <td />
            {columns.map((enemy) => (
              <th key={enemy} scope="col">
                <span>{characters[enemy].character.name}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((one) => (
            <tr key={one}>
              <th scope="row">
                <span>{characters[one].character.name}</span>
              </th>
              {columns.map((enemy) => {
                const rate = matchups[one][enemy];
                return (
                  <td key={enemy}>
                    {rate && (
                      <button
                        type="button"
                        tabIndex={-1}
                        style={shade(rate.winRate)}
                        onClick={() => onPick([one, enemy])}
                      >
                        {Math.round(100 * rate.winRate)}
                      </button>
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
});

/** Who beats whom: the set's own Characters against all that they played with. */
export function Matchups({ own, report }: { own: readonly CharacterFigures[]; report: SetReport }): ReactNode {
  const { characters, matchups, conditions } = report;
  const [{ rows, columns }] = useState(() => {
    const ranked = [...characters.keys()].sort((one, other) => characters[other].winRate - characters[one].winRate);
    return {
      rows: ranked.filter((at) => own.includes(characters[at])).slice(0, MOST_DRAWN),
      columns: ranked.slice(0, MOST_DRAWN),
    };
  });
  const [pair, setPair] = useState<Pair>([rows[0], columns.findLast((at) => at !== rows[0]) ?? rows[0]]);
  const [one, enemy] = pair.map((at) => characters[at].character);
  const rate = matchups[pair[0]][pair[1]];
  const menu = (label: string, side: number): ReactNode => (
    <select
      className={fieldStyles.field}
      aria-label={label}
      value={pair[side]}
      onChange={({ target }) => setPair(pair.with(side, Number(target.value)) as Pair)}
    >
      {characters.map(({ id, character }, at) => (
        <option key={id} value={at}>
          {character.name}
        </option>
      ))}
    </select>
  );
  return (
    <Panel title="Who beats whom">
      <p className={reportStyles.small}>
        Out of 100 duels, how many the row’s teams win against the column’s. Blue is over 50 and orange under. Pick a
        square for more.
        {characters.length > MOST_DRAWN && ` The map shows the ${MOST_DRAWN} strongest, and the menus have all.`}
      </p>
      <HeatMap report={report} rows={rows} columns={columns} onPick={setPair} />
      <div className={styles.pair}>
        {menu('Character', 0)} against {menu('Enemy', 1)}
      </div>
      <p className={reportStyles.line}>
        <span role="status">
          {rate
            ? `Teams with ${one.name} win ${rateWords(rate)} of ${counted(rate.games, 'duel')} against teams with ${enemy.name}.`
            : 'These two never met.'}
        </span>
        <Watch
          label={`Watch ${one.name} against ${enemy.name}`}
          replay={rate?.replay ?? null}
          conditions={conditions}
          id={one.id}
        />
      </p>
    </Panel>
  );
}
