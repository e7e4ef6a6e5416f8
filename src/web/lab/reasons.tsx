import type { ReactNode } from 'react';
import type { CharacterReport, Company } from '../../lab/balance/reports.ts';
import { abilityLabel, abilityUseWords, COMPANY_NOTE, DEED_LABELS } from '../../lab/balance/words.ts';
import { Panel } from '../ui/page.tsx';
import { RateRows } from './rate-rows.tsx';
import { Watch } from './replays.tsx';
import styles from './report.module.css';

const DEEDS = Object.keys(DEED_LABELS) as (keyof typeof DEED_LABELS)[];
const COMPANY_SHOWN = 4;

function Deeds({ report }: { report: CharacterReport }): ReactNode {
  const { character, conditions, games, id } = report;
  return (
    <Panel title="In an average duel">
      <ul className={styles.deeds}>
        {DEEDS.map((deed) => {
          const { mean, peers, replay } = report[deed];
          return (
            <li key={deed}>
              {DEED_LABELS[deed]}
              <span className={styles.line}>
                <b>{mean.toFixed(1)}</b>
                <Watch
                  label={`Watch a typical duel: ${DEED_LABELS[deed]}`}
                  replay={replay}
                  conditions={conditions}
                  id={id}
                />
              </span>
              {peers !== null && <span className={styles.small}>{peers.toFixed(1)} for others of like cost</span>}
            </li>
          );
        })}
      </ul>
      {report.abilities.map((use) => (
        <p key={use.index} className={styles.line}>
          <span>
            <b>{abilityLabel(character, use.index)}</b>
            <br />
            {abilityUseWords(use, games)}
          </span>
          <Watch
            label={`Watch a duel: ${abilityLabel(character, use.index)}`}
            replay={use.replay}
            conditions={conditions}
            id={id}
          />
        </p>
      ))}
    </Panel>
  );
}

interface CompanyProps {
  title: string;
  lead: string;
  company: readonly Company[];
  report: CharacterReport;
}

function CompanyPanel({ title, lead, company, report: { conditions, id } }: CompanyProps): ReactNode {
  if (company.length === 0) return null;
  const rows = company
    .slice(0, COMPANY_SHOWN)
    .map((rate) => ({ key: rate.id, name: rate.name, note: rate.clear ? '★ more than luck' : undefined, rate, id }));
  return (
    <Panel title={title}>
      <p className={styles.small}>
        {lead} {COMPANY_NOTE}
      </p>
      <RateRows rows={rows} conditions={conditions} />
    </Panel>
  );
}

/** Why a Character wins as often as it does. Company waits for the verdict, since early rankings are mostly luck. */
export function Reasons({ report }: { report: CharacterReport }): ReactNode {
  return (
    <>
      <Deeds report={report} />
      {report.verdict && (
        <>
          <CompanyPanel
            title="Best partners"
            lead="How often it wins with each on its team."
            company={report.partners}
            report={report}
          />
          <CompanyPanel
            title="Worst enemies"
            lead="How often it wins against each."
            company={report.enemies}
            report={report}
          />
        </>
      )}
    </>
  );
}
