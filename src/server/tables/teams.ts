import { ROSTER } from '../../catalog/roster.ts';
import { charactersIn, hasTeams, randomTeam, teamRulesIn } from '../../catalog/teams.ts';
import type { Random } from '../../core/random.ts';
import { quoted } from '../../core/voice.ts';
import { type Team, whyNotTeam } from '../../games/atom/teams.ts';
import type { Game } from '../../games/game.ts';
import type { RuleValues } from '../../games/house-rules.ts';
import { InputError } from '../../input/input-error.ts';

type Choice = Team | null | undefined;

export function idsOf(team: Choice): string[] | null {
  return team?.map(({ id }) => id) ?? null;
}

/** A choice of team as whole Characters, so that a later roster cannot change it. */
export function readTeam(game: Game, rules: RuleValues, ids: readonly string[] | null | undefined): Choice {
  if (!hasTeams(game) || ids === undefined) return undefined;
  if (ids === null) return null;
  const team = ids.map((id) => {
    const [character] = charactersIn([id.toUpperCase()]);
    if (!character) throw new InputError(`There is no Character with the id ${quoted(id)}.`);
    return character;
  });
  const why = whyNotTeam(team, teamRulesIn(rules));
  if (why) throw new InputError(why);
  return team;
}

export function allowSameTeams(one: RuleValues, other: RuleValues): boolean {
  return JSON.stringify(teamRulesIn(one)) === JSON.stringify(teamRulesIn(other));
}

/** The set-up for these choices, by seat. Throws if no game can start under the rules. */
export function setupFor(game: Game, rules: RuleValues, choices: readonly Choice[], random: Random): object {
  if (!hasTeams(game)) return game.readSetup({ players: choices.length, rules }, ROSTER);
  const teams = [...choices];
  for (const at of teams.keys()) teams[at] ??= charactersIn(randomTeam(rules, teams.map(idsOf), random));
  return game.readSetup({ teams, rules }, ROSTER);
}

/** The teams that a game was played with, by seat. */
export function teamsIn(setup: object | null): readonly Team[] {
  return (setup as { teams?: Team[] } | null)?.teams ?? [];
}
