// Holds a bot's attacks against brute force. The product is handed in: the tests use its source, the bench its build.
import { bruteForce } from './brute-force.mjs';

const COURT_CARDS = 18;

/** Every other deal gives one player any number of the court cards, from none to all. */
function dealLine({ CARD_NAMES, shuffle }, random) {
  const deck = shuffle([...CARD_NAMES], random);
  if (random.below(2)) return `* deal ${deck.join(' ')}`;
  const courts = deck.filter((card) => !/^\d/.test(card));
  const held = random.below(COURT_CARDS + 1);
  const hands = [...courts.slice(0, held), ...deck.filter((card) => /^\d/.test(card)), ...courts.slice(held)];
  return `* deal ${hands.map((_, at) => hands[(at % 2) * 27 + (at >> 1)]).join(' ')}`;
}

/** Asks the bot at every attack of one game, under any house rules. Half the moves made are random, to reach odd places. */
export function auditAttacks(product, level, seed) {
  const { botLine, Match, onPoint, SeededRandom } = product;
  const random = new SeededRandom(seed);
  const pick = (items) => items[random.below(items.length)];
  const rules = {
    rounds: pick([1, 2]),
    oddCard: pick(['attack', 'protect']),
    protection: pick(['together', 'in-turn']),
    protectorScores: pick([true, false]),
  };
  const match = new Match(onPoint, onPoint.readSetup({ players: 2, rules }, []));
  const bestLead = bruteForce(rules);
  const attacks = [];
  while (!match.outcome) {
    const [seat] = match.toAct;
    let line = match.awaitsChance ? dealLine(product, random) : pick(match.legal(seat));
    if (line.includes('attack')) {
      const lines = [...match.lines];
      const view = match.view(seat);
      const answer = botLine(onPoint, { level, setup: match.setup, view, seat, seed });
      const best = bestLead(lines, seat);
      const lost = best + bestLead([...lines, answer], 3 - seat);
      attacks.push({ setup: match.setup, lines, view, seat, answer, best, lost });
      line = pick([line, answer]);
    }
    const refusal = match.play(line);
    if (refusal) throw new Error(`"${line}" was refused: ${refusal.why}`);
  }
  return attacks;
}
