import { EyeOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { RuleValues } from '../../games/house-rules.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { occupantsOf, type SeatPlan } from './plan.ts';
import { TeamPicker } from './team-picker.tsx';

interface SecretTeamsProps {
  seats: SeatPlan[];
  rules: RuleValues;
  onChosen: (seats: SeatPlan[]) => void;
  onClose: () => void;
}

/** Passes the device from person to person, so that each chooses a team unseen. */
export function SecretTeams({ seats, rules, onChosen, onClose }: SecretTeamsProps): ReactNode {
  const personAfter = (at: number): number => seats.findIndex(({ bot }, next) => !bot && next > at);
  const [chosen, setChosen] = useState(seats);
  const [at, setAt] = useState(personAfter(-1));
  const [covered, setCovered] = useState(true);
  const { name } = occupantsOf(seats)[at];

  const choose = (team: SeatPlan['team']): void => {
    const withTeam = chosen.with(at, { ...seats[at], team });
    const next = personAfter(at);
    if (next < 0) {
      onChosen(withTeam);
      return;
    }
    setChosen(withTeam);
    setAt(next);
    setCovered(true);
  };

  if (!covered) {
    return (
      <TeamPicker
        title={`${name}’s team`}
        team={null}
        rules={rules}
        onChoose={choose}
        onClose={() => setCovered(true)}
      />
    );
  }
  return (
    <Dialog
      title={`Pass the device to ${name}`}
      onClose={onClose}
      actions={
        <Button variant="primary" icon={EyeOff} onClick={() => setCovered(false)}>
          Choose my team
        </Button>
      }
    >
      <p>Everyone else, look away. The teams are shown together when the game starts.</p>
    </Dialog>
  );
}
