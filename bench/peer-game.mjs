// One basic round of On Point, with the default house rules, as boardgame.io's guide would have it written.
import { ActivePlayers, INVALID_MOVE } from 'boardgame.io/dist/cjs/core.js';

const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'];
const DECK = [...RANKS.flatMap((rank) => [...'SHCD'].map((suit) => rank + suit)), 'X1', 'X2'];

const strength = (card) => 'JQKAX'.indexOf(card[0]);
const canAttack = (card, pile) => !pile.gone && (!pile.protector || strength(card) >= strength(pile.protector));
const worth = (pile) => pile.size + (pile.protector ? 1 : 0);

function playerDealt(cards) {
  const hand = cards.filter((card) => strength(card) >= 0);
  const piles = [];
  for (const card of cards.filter((each) => strength(each) < 0)) {
    const rank = card.slice(0, -1);
    const pile = piles.find((each) => each.rank === rank);
    if (pile) pile.size++;
    else piles.push({ rank, size: 1, protector: null, gone: false });
  }
  piles.sort((one, other) => other.size - one.size);
  const toProtect = Math.min(Math.floor(hand.length / 2), piles.length);
  return { hand, piles, toProtect, out: hand.length === 0, points: 0 };
}

function protect({ G, playerID }, card, index) {
  const player = G.players[playerID];
  const pile = player.piles[index];
  if (player.toProtect === 0 || !player.hand.includes(card) || !pile || pile.protector) return INVALID_MOVE;
  player.hand.splice(player.hand.indexOf(card), 1);
  pile.protector = card;
  player.toProtect--;
}

function attack({ G, playerID }, card, owner, index) {
  const player = G.players[playerID];
  const pile = G.players[owner]?.piles[index];
  if (owner === Number(playerID) || !player.hand.includes(card) || !pile || !canAttack(card, pile)) return INVALID_MOVE;
  player.hand.splice(player.hand.indexOf(card), 1);
  if (!pile.protector || strength(card) > strength(pile.protector)) player.points += worth(pile) + 1;
  pile.gone = true;
}

function attacksOf({ players }, seat) {
  return players[seat].hand.flatMap((card) =>
    players.flatMap(({ piles }, owner) =>
      piles.flatMap((pile, index) =>
        owner !== seat && canAttack(card, pile) ? [{ move: 'attack', args: [card, owner, index] }] : [],
      ),
    ),
  );
}

function protectionsOf({ players }, seat) {
  const { hand, piles, toProtect } = players[seat];
  if (toProtect === 0) return [];
  return hand.flatMap((card) =>
    piles.flatMap((pile, index) => (pile.protector ? [] : [{ move: 'protect', args: [card, index] }])),
  );
}

/** Piles only ever go, so whoever cannot attack now never will, and is simply skipped. */
function nextAttacker(G, from) {
  return G.players.map((_, step) => (from + step) % G.players.length).find((seat) => attacksOf(G, seat).length > 0);
}

function endIf({ G, ctx }) {
  if (ctx.phase !== 'attack' || nextAttacker(G, 0) !== undefined) return undefined;
  const scores = G.players.map(({ out, points, piles }) =>
    out ? 0 : piles.reduce((total, pile) => total + (pile.gone ? 0 : worth(pile)), points),
  );
  const winners = scores.flatMap((score, seat) => (score === Math.max(...scores) ? [String(seat)] : []));
  return winners.length === 1 ? { winner: winners[0], scores } : { draw: true, scores };
}

function playerView({ G, ctx, playerID }) {
  const hidden = (player) => ({
    ...player,
    hand: player.hand.map(() => null),
    piles: player.piles.map((pile) => ({
      ...pile,
      rank: null,
      protector: ctx.phase === 'protect' ? null : pile.protector,
    })),
  });
  return { players: G.players.map((player, seat) => (String(seat) === playerID ? player : hidden(player))) };
}

/** `setupData.deck`, if given, is the 54 cards in the order dealt. */
export const OnPoint = {
  name: 'on-point',
  minPlayers: 2,
  maxPlayers: 4,
  setup({ ctx, random }, setupData) {
    const deck = setupData?.deck ?? random.Shuffle(DECK);
    const cardsOf = (seat) => deck.filter((_, at) => at % ctx.numPlayers === seat);
    return { players: ctx.playOrder.map((_, seat) => playerDealt(cardsOf(seat))) };
  },
  phases: {
    protect: {
      start: true,
      next: 'attack',
      moves: { protect: { move: protect, client: false, redact: true, ignoreStaleStateID: true } },
      turn: { activePlayers: ActivePlayers.ALL },
      endIf: ({ G }) => G.players.every(({ toProtect }) => toProtect === 0),
    },
    attack: {
      moves: { attack: { move: attack, client: false } },
      turn: {
        minMoves: 1,
        maxMoves: 1,
        order: {
          first: ({ G }) => nextAttacker(G, 0) ?? 0,
          next: ({ G, ctx }) => nextAttacker(G, ctx.playOrderPos + 1) ?? 0,
        },
      },
    },
  },
  endIf,
  playerView,
  ai: {
    enumerate: (G, ctx, playerID) => (ctx.phase === 'protect' ? protectionsOf : attacksOf)(G, Number(playerID)),
  },
};
