import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { ROSTER } from '../../catalog/roster.ts';
import type { Character } from '../../games/atom/character.ts';
import { POWER_TERMS } from '../../games/atom/glossary.ts';
import { costOf, type TeamRules, whyNotJoin } from '../../games/atom/teams.ts';
import { tintedBy } from '../characters/portrait.tsx';
import { IconButton } from '../ui/button.tsx';
import { TeamOption } from './team-option.tsx';
import styles from './team-picker.module.css';
import { namesIn } from './team-summary.tsx';

const BY_COST = ROSTER.toSorted((one, other) => one.cost - other.cost);

function lineFor({ cost, life, powers }: Character): string {
  const powerNames = powers.map((power) => POWER_TERMS[power].name);
  return [`Cost ${cost}`, `Life ${life}`, ...powerNames].join(' · ');
}

interface TeamBuilderProps {
  team: readonly Character[];
  rules: TeamRules;
  onChange: (team: readonly Character[]) => void;
}

export function TeamBuilder({ team, rules, onChange }: TeamBuilderProps): ReactNode {
  const left = rules.costLimit - costOf(team);
  return (
    <>
      <div className={styles.budget}>
        <p className={styles.words} role="status">
          <strong>
            {left < 0 ? `${-left} over the cost of ${rules.costLimit}` : `Cost left: ${left} of ${rules.costLimit}`}
          </strong>
          <small>{team.length > 0 ? namesIn(team) : 'Tap a Character to add it, and again to take it off.'}</small>
        </p>
        <div className={styles.meter}>
          {team.map((character, at) => (
            <span key={at} style={{ ...tintedBy(character), width: `${(100 * character.cost) / rules.costLimit}%` }} />
          ))}
        </div>
      </div>
      <ul className={styles.list}>
        {BY_COST.map((character) => {
          const held = team.lastIndexOf(character);
          const refusal = whyNotJoin(team, character, rules);
          const add = (): void => onChange([...team, character]);
          return (
            <TeamOption
              key={character.id}
              name={character.name}
              line={lineFor(character)}
              characters={[character]}
              chosen={held >= 0}
              refusal={held < 0 ? refusal : undefined}
              onPick={held < 0 ? add : () => onChange(team.toSpliced(held, 1))}
            >
              {held >= 0 && !refusal && (
                <IconButton icon={Plus} label={`Add another ${character.name}`} onClick={add} />
              )}
            </TeamOption>
          );
        })}
      </ul>
    </>
  );
}
