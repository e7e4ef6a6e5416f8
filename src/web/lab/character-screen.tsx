import { Pencil } from 'lucide-react';
import { type ReactNode, useEffect, useMemo } from 'react';
import type { Character } from '../../games/atom/character.ts';
import type { Conditions } from '../../lab/balance/conditions.ts';
import type { CharacterReport } from '../../lab/balance/reports.ts';
import { studyCharacter } from '../../lab/balance/study-character.ts';
import { methodSentence } from '../../lab/balance/words.ts';
import { CharacterCard } from '../characters/character-card.tsx';
import { rememberReport } from '../storage/reports.ts';
import { SHIPPED_SET_ID } from '../storage/sets.ts';
import { LinkButton } from '../ui/button.tsx';
import { useTitle } from '../ui/title.ts';
import { editorRoute } from '../workshop/drafts.ts';
import { WayUp } from '../workshop/way-up.tsx';
import { ExpertPanel } from './expert-panel.tsx';
import { FixPanel } from './fix-panel.tsx';
import { Reasons } from './reasons.tsx';
import styles from './report.module.css';
import { useStudy } from './use-study.ts';
import { VerdictPanel } from './verdict-panel.tsx';

interface CharacterScreenProps {
  setId: string;
  character: Character;
  conditions: Conditions;
}

/** Is it fair? The verdict comes first, and then why. */
export function CharacterScreen({ setId, character, conditions }: CharacterScreenProps): ReactNode {
  const title = `Is ${character.name} fair?`;
  useTitle(title);
  const key = useMemo(() => JSON.stringify([character.id, conditions]), [character, conditions]);
  const study = useStudy<CharacterReport>(
    key,
    (pool, options) => studyCharacter(pool, conditions, character, options),
    'at once',
  );
  const { figures } = study;
  const report = study.status === 'done' ? study.result : undefined;
  useEffect(() => report && rememberReport(setId, report), [setId, report]);

  return (
    <div className={styles.report}>
      <header>
        <div className={styles.ways}>
          <WayUp href="/lab">Lab</WayUp>
          {setId !== SHIPPED_SET_ID && (
            <LinkButton href={editorRoute(setId, character)} size="small" icon={Pencil}>
              Edit
            </LinkButton>
          )}
        </div>
        <h1>{title}</h1>
      </header>
      <div className={styles.panels}>
        <VerdictPanel setId={setId} study={study} />
        {report && report.verdict !== 'fair' && <FixPanel setId={setId} report={report} reportKey={key} />}
        {figures && <Reasons report={figures} />}
        {report && <ExpertPanel report={report} reportKey={key} />}
        {report && <p className={styles.small}>{methodSentence(conditions, report.teamCost)}</p>}
      </div>
      <aside className={styles.card} aria-label="The card">
        <CharacterCard character={character} />
      </aside>
    </div>
  );
}
