// The peer is driven through boardgame.io's bare reducer, as its own bots do: its quickest way to play.
import { MCTSBot } from 'boardgame.io/dist/cjs/ai.js';
import { CreateGameReducer, InitializeGame } from 'boardgame.io/dist/cjs/internal.js';
import { OnPoint } from './peer-game.mjs';
import { onPoint, playGame, SeededRandom, seededChance } from './product.mjs';

const reducer = CreateGameReducer({ game: OnPoint });

function moved(state, seat, { move, args }) {
  return reducer(state, { type: 'MAKE_MOVE', payload: { type: move, args, playerID: String(seat) } });
}

function randomPlay(seed, goesOn) {
  const random = new SeededRandom(seed);
  let state = InitializeGame({ game: { ...OnPoint, seed }, numPlayers: 4 });
  while (goesOn(state.ctx)) {
    const { G, ctx } = state;
    const seat = ctx.phase === 'protect' ? G.players.findIndex(({ toProtect }) => toProtect > 0) : ctx.currentPlayer;
    const moves = OnPoint.ai.enumerate(G, ctx, String(seat));
    state = moved(state, seat, moves[random.below(moves.length)]);
  }
  return state;
}

function replayed(numPlayers, [deal, ...lines]) {
  const pileAt = (letter) => 'abcdefghi'.indexOf(letter);
  let state = InitializeGame({ game: OnPoint, numPlayers, setupData: { deck: deal.split(' ').slice(2) } });
  for (const line of lines) {
    const [seat, move, card, place] = line.split(' ');
    const args = move === 'protect' ? [card, pileAt(place)] : [card, place[0] - 1, pileAt(place[1])];
    state = moved(state, seat - 1, { move, args });
  }
  return state;
}

/** Throws unless the peer, given our records, ends them with our scores. */
export function checkPeer(records) {
  for (let seed = 0; seed < records; seed++) {
    const players = 2 + (seed % 3);
    const lines = [];
    const { outcome } = playGame({
      game: onPoint,
      setup: onPoint.readSetup({ players }, []),
      levels: Array(players).fill(seed % 2 ? 'book' : 'random'),
      chance: seededChance(seed),
      random: new SeededRandom(seed),
      budget: {},
      lines,
    });
    const scores = replayed(players, lines).ctx.gameover?.scores ?? 'nothing';
    if (String(scores) !== String(outcome.scores))
      throw new Error(`The peer scores ${scores}, and our engine ${outcome.scores}, in:\n${lines.join('\n')}`);
  }
}

const ITERATIONS = 100;

/** As `WORK` in speed-work.mjs. */
export const PEER_WORK = {
  rounds: () => (seed) => {
    randomPlay(seed, ({ gameover }) => !gameover);
    return 1;
  },
  search() {
    const roots = Array.from({ length: 16 }, (_, seed) => randomPlay(seed, ({ phase }) => phase === 'protect'));
    return async (seed) => {
      const root = roots[seed % roots.length];
      const bot = new MCTSBot({ game: OnPoint, enumerate: OnPoint.ai.enumerate, seed, iterations: ITERATIONS });
      await bot.play(root, root.ctx.currentPlayer);
      return ITERATIONS;
    };
  },
};
