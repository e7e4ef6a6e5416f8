import { type ReactNode, useState } from 'react';
import { charactersIn, readyTeamOf } from '../../catalog/teams.ts';
import { seatsUpTo } from '../../core/seats.ts';
import type { RuleValues } from '../../games/house-rules.ts';
import { Button } from '../ui/button.tsx';
import { Panel } from '../ui/page.tsx';
import { occupantsOf, type SeatPlan } from './plan.ts';
import styles from './team-picker.module.css';
import { TeamPicker } from './team-picker.tsx';
import { Faces, namesIn } from './team-summary.tsx';

interface TeamsPanelProps {
  seats: SeatPlan[];
  rules: RuleValues;
  /** Whether people choose later, unseen. */
  secret: boolean;
  onChange: (seats: SeatPlan[]) => void;
}

export function TeamsPanel({ seats, rules, secret, onChange }: TeamsPanelProps): ReactNode {
  const [editing, setEditing] = useState<number>();
  const titles = occupantsOf(seats).map(({ name, bot }) => (bot || secret ? `${name}’s team` : 'Your team'));
  return (
    <Panel title="Teams">
      {seatsUpTo(seats.length).map((seat) => {
        const at = seat - 1;
        const { bot, team } = seats[at];
        const hidden = secret && !bot;
        const characters = team && charactersIn(team);
        const words = characters ? (readyTeamOf(team)?.name ?? namesIn(characters)) : 'A ready-made team at random';
        return (
          <div key={seat} className={styles.seat}>
            <p className={styles.words}>
              <strong>{titles[at]}</strong>
              <small>{hidden ? 'Chosen in secret when you start' : words}</small>
            </p>
            {!hidden && <Faces team={characters} />}
            {!hidden && (
              <Button size="small" aria-label={`Change: ${titles[at]}`} onClick={() => setEditing(at)}>
                Change
              </Button>
            )}
          </div>
        );
      })}
      {editing !== undefined && (
        <TeamPicker
          title={titles[editing]}
          team={seats[editing].team}
          rules={rules}
          onChoose={(team) => {
            onChange(seats.with(editing, { ...seats[editing], team }));
            setEditing(undefined);
          }}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Panel>
  );
}
