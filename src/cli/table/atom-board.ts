import { count, type Voice } from '../../core/voice.ts';
import type { Character } from '../../games/atom/character.ts';
import type { Gain } from '../../games/atom/events.ts';
import type { Setup } from '../../games/atom/setup.ts';
import type { FighterView, PlayerView, View } from '../../games/atom/view.ts';
import { characterAt, gainWords } from '../../games/atom/words.ts';
import { paint } from '../output.ts';
import { cardsShown, clipped, flowed, heading, padded, seatName, widthOfAll, wrapped } from './layout.ts';

const BAR_WIDTH = 6;
const LONGEST_NAME = 18;

function lifeBar(life: number, full: number): string {
  const filled = Math.ceil((life / full) * BAR_WIDTH);
  const colour = life > full / 2 ? paint.green : life > full / 4 ? paint.yellow : paint.red;
  return `${colour('█'.repeat(filled))}${paint.dim('░'.repeat(BAR_WIDTH - filled))} ${padded(`${life}/${full}`, 5)}`;
}

function marks(character: Character, { status }: FighterView): string[] {
  const gains: [Gain, number][] = [
    ['counters', status.counters],
    ['shield', status.shield],
    ['poison', status.poison],
    ['empowered', status.empowered],
    ['targets', status.targets],
    ['rage', Number(status.rage)],
  ];
  const words = gains.filter(([, amount]) => amount > 0).map(([what, amount]) => gainWords(character, what, amount));
  return [...(status.stun > 0 ? [`Stunned ${status.stun}`] : []), ...words, ...(status.lock ? ['Lock'] : [])].map(
    (mark) => paint.yellow(`(${mark.replace(/(?<=\w{2}) counters?$/, '')})`),
  );
}

function fighterRows(setup: Setup, fighter: FighterView, nameWidth: number): string[] {
  const character = characterAt(setup, fighter.place);
  const { status, cards, hand } = fighter;
  const name = `${fighter.place} ${padded(clipped(character.name, LONGEST_NAME), nameWidth)}`;
  if (status.life <= 0) return [paint.dim(`    ${name}  dead`)];
  const strength = padded(`Str ${character.strength + status.grownStrength}`, 6);
  const agility = padded(`Agi ${character.agility + status.grownAgility}`, 6);
  const hidden = cards - hand.length;
  const backs = hidden > 0 ? [paint.blue(hidden > 8 ? `▮×${hidden}` : '▮'.repeat(hidden))] : [];
  const cells = [...hand.map((card) => cardsShown([card])), ...backs, ...marks(character, fighter)];
  return flowed(cells, `    ${name}  ${lifeBar(status.life, character.life)} ${paint.dim(`${strength} ${agility}`)}  `);
}

function playerFacts(player: PlayerView, isTheirTurn: boolean): string {
  const hasBurst = isTheirTurn ? player.ownTurnBurst : player.defendingBurst;
  const cards = player.team.reduce((total, fighter) => total + fighter.cards, 0);
  return `${count(cards, 'card')} · Burst ${hasBurst ? 'ready' : 'used'}${player.joker ? ' · Joker played' : ''}`;
}

export function board(setup: Setup, view: View, voice: Voice): string[] {
  const nameWidth = Math.min(LONGEST_NAME, widthOfAll(setup.teams.flat().map(({ name }) => name)));
  const stage = view.phase === 'opening' ? 'opening hands' : `round ${view.round} of ${setup.rules.roundLimit}`;
  const seats = view.players.map((player, index) => {
    const lead = `${seatName(voice, index + 1, view.toAct)}  `;
    if (player.team.every(({ status }) => status.life <= 0)) return [lead + paint.dim('out')];
    return [
      ...wrapped(paint.dim(playerFacts(player, view.turn === index + 1)), lead),
      ...player.team.flatMap((fighter) => fighterRows(setup, fighter, nameWidth)),
    ];
  });
  // The viewer's own team comes last, next to the menu, where a short terminal still shows it.

  return [
    heading(`${paint.bold('Alliance of the Atom')} · ${stage}`),
    ...[...seats.slice(view.viewer), ...seats.slice(0, view.viewer)].flat(),
  ];
}
