import type { TableLink } from '../../client/links.ts';
import { SPECTATOR } from '../../core/seats.ts';
import { gameNamed } from '../../games/registry.ts';
import { InputError } from '../../input/input-error.ts';
import type { TableInfo } from '../../protocol/messages.ts';
import { type Plan, planFrom } from '../setup-flags.ts';
import { chooseTeam } from '../table/seating.ts';
import { nameIn, type OnlineFlags } from './flags.ts';
import { arrive, Visit } from './visit.ts';

export interface GuestFlags extends OnlineFlags {
  team?: string;
}

/** Checks `--team` against the table's house rules, and finds the ready-made teams that they allow. */
function planAt({ game: id, rules }: TableInfo, team?: string): Plan {
  const game = gameNamed(id);
  const changed = game.houseRules.filter((each) => rules[each.key] !== each.default);
  const rule = changed.map(({ key }) => `${key}=${rules[key]}`);
  return planFrom(game, { rule, team: team === undefined ? [] : [team, team] });
}

/** Takes an open seat or the link's own, or else watches. */
export async function joinTable(link: TableLink, flags: GuestFlags): Promise<void> {
  const { online, table } = await arrive(link, flags);
  const isSeated = table.you !== SPECTATOR;
  if (link.token && !isSeated) {
    throw new InputError('This private link holds no seat at the table. Leave off its last part to sit down or watch.');
  }
  const maySit = table.stage === 'lobby' && (isSeated || table.seats.some(({ holder }) => holder === 'open'));
  const plan = maySit ? planAt(table, flags.team) : undefined;
  const visit = await Visit.begin(online, flags);
  if (plan) {
    let [ids] = plan.teams;
    if (!ids && !flags.as && !table.team && plan.spareTeams.length > 0) {
      const chosen = await chooseTeam(visit.screen, plan);
      if (!chosen) return visit.end();
      ids = chosen.ids;
    }
    if (isSeated) {
      if (ids) await visit.insist('team', { team: [...ids] });
    } else {
      const reply = await online.sit(nameIn(flags), ids ? [...ids] : null);
      if (!reply.ok && reply.code !== 'full') throw new InputError(reply.message);
    }
  }
  return visit.play();
}
