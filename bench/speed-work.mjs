import {
  atom,
  Match,
  onPoint,
  playGame,
  ROSTER,
  SeededRandom,
  search,
  seededChance,
  TEAMS_OF_THREE,
} from './product.mjs';

const FOUR_PLAYERS = onPoint.readSetup({ players: 4 }, []);
const DUELS = TEAMS_OF_THREE.flatMap((one) =>
  TEAMS_OF_THREE.map((other) => atom.readSetup({ teams: [one, other] }, ROSTER)),
);

function games(game, setups, level, batch, countOf) {
  const levels = Array(game.rules.players(setups[0])).fill(level);
  const random = new SeededRandom(54);
  return (step) => {
    let count = 0;
    for (let seed = step * batch; seed < (step + 1) * batch; seed++) {
      const setup = setups[seed % setups.length];
      count += countOf(playGame({ game, setup, levels, chance: seededChance(seed), random, budget: {} }));
    }
    return count;
  };
}

function firstAttack(seed) {
  const random = new SeededRandom(seed);
  const match = new Match(onPoint, FOUR_PLAYERS);
  match.roll(seededChance(seed));
  while (match.view(0).phase === 'protect') {
    const lines = match.legal(match.toAct[0]);
    match.play(lines[random.below(lines.length)]);
  }
  return { seat: match.toAct[0], view: match.view(match.toAct[0]) };
}

/** Each prepares a function that does its nth piece of work, and returns how much that was. */
export const WORK = {
  rounds: () => games(onPoint, [FOUR_PLAYERS], 'random', 500, () => 1),
  search() {
    const roots = Array.from({ length: 16 }, (_, seed) => firstAttack(seed));
    return (seed) => {
      const { seat, view } = roots[seed % roots.length];
      return search(onPoint, onPoint.rules.sampler(FOUR_PLAYERS, view), seat, new SeededRandom(seed), {}).iterations;
    };
  },
  moves: () => games(atom, DUELS, 'random', DUELS.length, ({ moves }) => moves),
  duels: () => games(atom, DUELS, 'book', DUELS.length, () => 1),
};
