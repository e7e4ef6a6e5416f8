import { ROSTER } from '../../catalog/roster.ts';
import { hasTeams, randomTeam } from '../../catalog/teams.ts';
import { SeededRandom } from '../../core/random.ts';
import { quoted } from '../../core/voice.ts';
import type { Game } from '../../games/game.ts';
import { readHouseRules } from '../../games/house-rules.ts';
import { InputError } from '../../input/input-error.ts';
import { LocalTable } from '../../match/local-table.ts';
import { occupantsOf, type Plan, peopleIn, rulesOf } from './plan.ts';

function setupOf(game: Game, plan: Plan, seed: number): object {
  const rules = readHouseRules(game.houseRules, rulesOf(plan));
  if (!hasTeams(game)) return game.readSetup({ players: plan.seats.length, rules }, ROSTER);
  const random = new SeededRandom(seed);
  const teams = plan.seats.map(({ team }) => team);
  for (const at of teams.keys()) teams[at] ??= randomTeam(rules, teams, random);
  return game.readSetup({ teams, rules }, ROSTER);
}

/** Throws an `InputError` that says why no game can start from this plan. */
export function checkPlan(game: Game, plan: Plan): void {
  if (peopleIn(plan.seats) === 0) throw new InputError('Give at least one seat to a person.');
  const names = occupantsOf(plan.seats).map(({ name }) => name);
  const shared = names.find((name, at) => names.indexOf(name) < at);
  if (shared) throw new InputError(`Two players are called ${quoted(shared)}.`);
  setupOf(game, plan, 0);
}

export function tableFromPlan(game: Game, plan: Plan, seed: number): LocalTable {
  return new LocalTable({ game, setup: setupOf(game, plan, seed), occupants: occupantsOf(plan.seats), seed });
}
