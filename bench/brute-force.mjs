// Minimax over the attacks of a two-player basic round of On Point, written from the rulebook.
// It reads a record's lines and shares no code with the engine or the solver, so that it can judge them.
const UNPROTECTED = 0;

const strength = (card) => 'JQKAX'.indexOf(card[0]) + 1;
const without = (items, index) => items.filter((_, at) => at !== index);
const worth = ([size, protector], rules) => size + (protector !== UNPROTECTED && rules.protectorScores ? 1 : 0);
const pointsFor = (card, pile, rules) => (card === pile[1] ? 0 : worth(pile, rules) + 1);

function playerDealt(cards) {
  const hand = cards.map(strength).filter(Boolean);
  const ranks = cards.filter((card) => !strength(card)).map((card) => card.slice(0, -1));
  const sizes = [...new Set(ranks)].map((rank) => ranks.filter((each) => each === rank).length);
  const piles = sizes.sort((one, other) => other - one).map((size) => [size, UNPROTECTED]);
  return { hand, piles, out: hand.length === 0, points: 0 };
}

function playersAfter(lines, rules) {
  const deals = lines.filter((line) => line.startsWith('*'));
  const deck = deals.at(-1).split(' ').slice(2);
  const players = [0, 1].map((seat) => playerDealt(deck.filter((_, at) => (at + deals.length - 1) % 2 === seat)));
  for (const line of lines.slice(lines.lastIndexOf(deals.at(-1)) + 1)) {
    const [seat, verb, card, place] = line.split(' ');
    const player = players[seat - 1];
    const { piles } = verb === 'protect' ? player : players[2 - seat];
    const index = 'abcdefghi'.indexOf(place.at(-1));
    player.hand = without(player.hand, player.hand.indexOf(strength(card)));
    if (verb === 'protect') piles[index][1] = strength(card);
    else {
      player.points += pointsFor(strength(card), piles[index], rules);
      piles[index] = null;
    }
  }
  return players;
}

/** Gives a function: the lead in this round that `seat`, whose turn it is after `lines`, ends with if both play their best. */
export function bruteForce(rules) {
  // A front is one player's hand facing the other's piles. Equal fronts are one object, so positions can be remembered.
  const fronts = new Map();
  function frontOf(hand, piles, ownerIsOut) {
    const key = `${hand.toSorted()}/${piles.toSorted()}/${ownerIsOut}`;
    if (fronts.has(key)) return fronts.get(key);
    const attacks = new Map();
    for (const [held, card] of hand.entries()) {
      for (const [index, pile] of piles.entries()) {
        if (card < pile[1] || attacks.has(`${card}/${pile}`)) continue;
        const after = frontOf(without(hand, held), without(piles, index), ownerIsOut);
        attacks.set(`${card}/${pile}`, { points: pointsFor(card, pile, rules), after });
      }
    }
    const kept = ownerIsOut ? 0 : piles.reduce((total, pile) => total + worth(pile, rules), 0);
    fronts.set(key, { attacks: [...attacks.values()], kept, leads: new Map() });
    return fronts.get(key);
  }

  function minimax(mover, waiter) {
    if (mover.attacks.length === 0)
      return waiter.attacks.length === 0 ? waiter.kept - mover.kept : -minimax(waiter, mover);
    if (!mover.leads.has(waiter))
      mover.leads.set(waiter, Math.max(...mover.attacks.map(({ points, after }) => points - minimax(waiter, after))));
    return mover.leads.get(waiter);
  }

  const facing = ({ hand }, { piles, out }) => frontOf(hand, piles.filter(Boolean), out);
  return (lines, seat) => {
    const players = playersAfter(lines, rules);
    const [own, rival] = [players[seat - 1], players[2 - seat]];
    return own.points - rival.points + minimax(facing(own, rival), facing(rival, own));
  };
}
