import {
  CircleCheck,
  CircleHelp,
  FastForward,
  type LucideIcon,
  TrendingDown,
  TrendingUp,
  TriangleAlert,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { changeSince } from '../../lab/balance/change.ts';
import { moreGames } from '../../lab/balance/conditions.ts';
import type { CharacterReport, Verdict } from '../../lab/balance/reports.ts';
import {
  changeSentence,
  counted,
  FAIR_WORDS,
  roundLimitSentence,
  VERDICT_LABELS,
  verdictSentence,
  warningsAbout,
} from '../../lab/balance/words.ts';
import { reportBefore } from '../storage/reports.ts';
import { LinkButton } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { Panel } from '../ui/page.tsx';
import labStyles from './lab.module.css';
import { RateAxis, RateTrack, spanOf } from './rate-scale.tsx';
import { Watch } from './replays.tsx';
import styles from './report.module.css';
import { characterStudyRoute } from './routes.ts';
import { StudyStatus } from './study-status.tsx';
import type { Study } from './use-study.ts';

const ICONS: Record<Verdict, LucideIcon> = {
  weak: TrendingDown,
  fair: CircleCheck,
  strong: TrendingUp,
  unsure: CircleHelp,
};

export function VerdictBadge({ verdict }: { verdict: Verdict }): ReactNode {
  return (
    <b className={styles.badge} data-verdict={verdict}>
      <Icon of={ICONS[verdict]} /> {VERDICT_LABELS[verdict]}
    </b>
  );
}

export function Warning({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className={styles.warning}>
      <Icon of={TriangleAlert} />
      <span>{children}</span>
    </p>
  );
}

function Aftermath({ setId, report }: { setId: string; report: CharacterReport }): ReactNode {
  const { character, conditions, verdict, roundLimit, id } = report;
  const more = verdict === 'unsure' && moreGames(conditions);
  const earlier = reportBefore(setId, character);
  return (
    <>
      {warningsAbout(report, conditions.level).map((warning) => (
        <Warning key={warning}>{warning}</Warning>
      ))}
      {more && (
        <div className={labStyles.commands}>
          <LinkButton href={characterStudyRoute(setId, character, more)} variant="primary" icon={FastForward}>
            Play {counted(more, 'duel')} to be surer
          </LinkButton>
        </div>
      )}
      {earlier && <p>{changeSentence(changeSince(earlier, report))}</p>}
      <p className={styles.line}>
        <span>{roundLimitSentence(roundLimit)}</span>
        <Watch
          label="Watch a duel that reached the round limit"
          replay={roundLimit.replay}
          conditions={conditions}
          id={id}
        />
      </p>
      <div className={labStyles.commands}>
        <Watch showsLabel label="Watch a win" replay={report.win} conditions={conditions} id={id} />
        <Watch showsLabel label="Watch a loss" replay={report.loss} conditions={conditions} id={id} />
      </div>
    </>
  );
}

export function VerdictPanel({ setId, study }: { setId: string; study: Study<CharacterReport> }): ReactNode {
  const { figures } = study;
  const span = spanOf(figures ? [figures] : []);
  return (
    <Panel title="Verdict" aside={figures?.verdict && <VerdictBadge verdict={figures.verdict} />}>
      <StudyStatus study={study} />
      <p className={styles.verdict} role="status" aria-busy={study.status === 'running'} data-early={!figures?.verdict}>
        {figures && verdictSentence(figures)}
      </p>
      {study.status !== 'failed' && (
        <figure className={styles.gauge}>
          <RateAxis span={span} />
          <RateTrack rate={figures} span={span} />
          <figcaption className={styles.small}>
            The dot is how often it won. Luck blurs that, so the true rate very likely lies somewhere on the bar (the
            range in brackets). Fair is a bar wholly within {FAIR_WORDS}.
          </figcaption>
        </figure>
      )}
      {study.status === 'done' && <Aftermath setId={setId} report={study.result} />}
    </Panel>
  );
}
