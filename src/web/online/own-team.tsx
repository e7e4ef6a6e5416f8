import { type ReactNode, useState } from 'react';
import { charactersIn, readyTeamOf } from '../../catalog/teams.ts';
import type { SeatPlan } from '../setup/plan.ts';
import { SHIPPED_POOL } from '../setup/pool.ts';
import styles from '../setup/team-picker.module.css';
import { TeamPicker } from '../setup/team-picker.tsx';
import { Faces, namesIn } from '../setup/team-summary.tsx';
import { Button } from '../ui/button.tsx';
import { Panel } from '../ui/page.tsx';
import type { Visit } from './visit.ts';

export function OwnTeam({ visit: { table, send } }: { visit: Visit }): ReactNode {
  const { team, rules, seats, you } = table;
  const [isPicking, setPicking] = useState(false);
  const characters = team && charactersIn(team);
  const { ready } = seats[you - 1];

  function choose(chosen: SeatPlan['team']): void {
    setPicking(false);
    void send('team', { team: chosen });
  }

  return (
    <Panel title="Your team">
      <div className={styles.seat}>
        <p className={styles.words}>
          <strong>{characters ? (readyTeamOf(team)?.name ?? namesIn(characters)) : 'A team at random'}</strong>
          <small>Secret until the game starts</small>
        </p>
        <Faces team={characters} />
        <Button size="small" variant={ready ? 'secondary' : 'primary'} onClick={() => setPicking(true)}>
          {ready ? 'Change' : 'Choose'}
        </Button>
      </div>
      {isPicking && (
        <TeamPicker
          title="Your team"
          team={team}
          pool={SHIPPED_POOL}
          rules={rules}
          onChoose={choose}
          onClose={() => setPicking(false)}
        />
      )}
    </Panel>
  );
}
