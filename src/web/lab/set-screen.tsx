import { FastForward } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { Link } from 'wouter';
import { type Conditions, moreGames } from '../../lab/balance/conditions.ts';
import type { CharacterFigures, SetReport } from '../../lab/balance/reports.ts';
import { studySet } from '../../lab/balance/study-set.ts';
import { counted, FAIR_WORDS, VERDICT_LABELS, warningsAbout } from '../../lab/balance/words.ts';
import { finishedIn, type OwnSet, SHIPPED_SET_ID } from '../storage/sets.ts';
import { LinkButton } from '../ui/button.tsx';
import { Panel } from '../ui/page.tsx';
import { useTitle } from '../ui/title.ts';
import { setTitle } from '../workshop/set-files.ts';
import { WayUp } from '../workshop/way-up.tsx';
import labStyles from './lab.module.css';
import { Matchups } from './matchups.tsx';
import { RateRows } from './rate-rows.tsx';
import styles from './report.module.css';
import { characterStudyRoute, setStudyRoute } from './routes.ts';
import { SetFindings } from './set-findings.tsx';
import { StudyStatus } from './study-status.tsx';
import { useStudy } from './use-study.ts';
import { Warning } from './verdict-panel.tsx';

interface SetScreenProps {
  setId: string;
  set: OwnSet;
  conditions: Conditions;
}

function tallyOf(own: CharacterFigures[]): string {
  return Object.keys(VERDICT_LABELS)
    .map((each) => `${own.filter(({ verdict }) => verdict === each).length} ${each}`)
    .join(', ');
}

function WinRates({ setId, own, report }: { setId: string; own: CharacterFigures[]; report: SetReport }): ReactNode {
  const { conditions, complete } = report;
  // Rows hold still until the end.
  const rows = (complete ? own.toSorted((one, other) => other.winRate - one.winRate) : own).map((figures) => {
    const { id, character, verdict } = figures;
    const label = <Link href={characterStudyRoute(setId, character, conditions.games)}>{character.name}</Link>;
    const note = complete && verdict ? VERDICT_LABELS[verdict] : undefined;
    return { key: id, id, name: character.name, label, note, rate: figures };
  });
  return (
    <Panel title="Win rates">
      <p className={styles.small}>
        The dot is how often each Character’s teams won. The true rate very likely lies on the bar. Fair is a bar wholly
        within {FAIR_WORDS}.
      </p>
      <RateRows rows={rows} conditions={conditions} />
    </Panel>
  );
}

export function SetScreen({ setId, set, conditions }: SetScreenProps): ReactNode {
  const title = `Is ${setTitle(set)} fair?`;
  useTitle(title);
  const key = useMemo(() => JSON.stringify(conditions), [conditions]);
  const study = useStudy<SetReport>(key, (pool, options) => studySet(pool, conditions, options), 'at once');
  const { figures } = study;
  const report = study.status === 'done' ? study.result : undefined;
  const ids = new Set(finishedIn(set).map(({ id }) => id));
  const own = figures?.characters.filter(({ id }) => ids.has(id)) ?? [];
  const more = own.some(({ verdict }) => verdict === 'unsure') && moreGames(conditions);

  return (
    <div className={styles.report}>
      <header>
        <WayUp href="/lab">Lab</WayUp>
        <h1>{title}</h1>
      </header>
      <Panel title="Verdict">
        <StudyStatus study={study} />
        <p className={styles.verdict} role="status">
          {report && tallyOf(own)}
        </p>
        {setId !== SHIPPED_SET_ID && (
          <p className={styles.small}>Its Characters play with and against the shipped ones.</p>
        )}
        {ids.size < set.drafts.length && (
          <Warning>This leaves out {counted(set.drafts.length - ids.size, 'unfinished Character')}.</Warning>
        )}
        {report?.leftOut.map(({ id, why }) => (
          <Warning key={id}>{why}</Warning>
        ))}
        {report &&
          own.flatMap((each) =>
            warningsAbout(each, conditions.level).map((warning) => (
              <Warning key={each.id + warning}>
                {each.character.name}: {warning}
              </Warning>
            )),
          )}
        {report && (
          <div className={labStyles.commands}>
            {more && (
              <LinkButton href={setStudyRoute(setId, more)} icon={FastForward}>
                Play {counted(more, 'duel')} each to be surer
              </LinkButton>
            )}
          </div>
        )}
      </Panel>
      {figures && <WinRates setId={setId} own={own} report={figures} />}
      {report && own.length > 0 && <Matchups own={own} report={report} />}
      {report && <SetFindings report={report} />}
    </div>
  );
}
