// Tables of both games that play on while servers are killed, and then check all that they were told.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { botLine } from '../../src/bots/bot.ts';
import { ROSTER } from '../../src/catalog/roster.ts';
import { OnlineTable } from '../../src/client/online-table.ts';
import { mayMove } from '../../src/client/snapshot.ts';
import { gameNamed } from '../../src/games/registry.ts';
import { Match, moverOf } from '../../src/match/match.ts';
import { readRecord } from '../../src/match/record.ts';

/** The server's own bot has a seat at some, so that its moves are cut short too. */
const TABLES = [
  { game: 'on-point', players: 4, rules: { rounds: 2 } },
  { game: 'on-point', players: 3, rules: { rounds: 2 }, bots: [null, null, 'book'] },
  { game: 'atom', players: 2 },
  { game: 'atom', players: 3, bots: [null, null, 'book'] },
];
const MOST_MOVES_BETWEEN_KILLS = 25;
const LONGEST_DELAY_MS = 6;

async function playSeat(online, onMove) {
  const acknowledged = new Map();
  const shown = [];
  online.subscribe(() => {
    const { frame } = online.getSnapshot();
    if (frame && frame !== shown.at(-1)) shown.push(frame);
  });
  for (;;) {
    const snapshot = await online.until((now) => mayMove(now) || now.table?.winners);
    const { connection, trouble, table, setup, frame, events } = snapshot;
    if (connection === 'closed') throw new Error(`A client gave up: ${trouble?.message}`);
    if (table.winners) return { seat: table.you, winners: table.winners, acknowledged, shown, events };
    const question = { level: 'book', setup, view: frame.view, seat: table.you, seed: frame.seq };
    const line = botLine(gameNamed(table.game), question);
    expect(acknowledged.has(frame.decision), 'asked again for an acknowledged move').toBe(false);
    expect(await online.move([line])).toEqual({ ok: true, played: 1 });
    acknowledged.set(frame.decision, line);
    onMove();
  }
}

/** The record has each acknowledged move once, in its place, and bears out every view and event that was sent. */
function checkSeat({ game, setup, moves }, { seat, winners, acknowledged, shown, events }) {
  const match = new Match(game, setup);
  const chosen = new Map();
  let decision = 0;
  for (const line of moves) {
    if (moverOf(line) === seat) {
      if (!game.isForced(setup, match.view(seat))) chosen.set(decision, line);
      decision++;
    }
    expect(match.play(line)).toBeUndefined();
    for (const { view } of shown.filter(({ seq }) => seq === match.lines.length))
      expect(view).toEqual(match.view(seat));
  }
  expect(chosen).toEqual(acknowledged);
  expect(events).toEqual(match.events(seat));
  expect(match.outcome?.winners).toEqual(winners);
}

/** Seats come in by the `sites` in turn. Each table begins another game until `finish`. */
export function playEndlessGames(sites: string[]) {
  const clients = new Set();
  const moves = TABLES.map(() => 0);
  let games = 0;
  let isLast = false;
  let onMove = () => {};
  onTestFinished(() => {
    for (const online of clients) online.close();
  });

  async function playGame(terms, index) {
    const arrive = (seat, destination) => {
      const online = new OnlineTable({ site: sites[(seat + index) % sites.length], ...destination });
      clients.add(online);
      return online;
    };
    const people = [arrive(0, { opening: { ...terms, name: 'Host', autoStart: true } })];
    const { table } = await people[0].until((now) => now.table);
    while (people.length < (terms.bots?.filter((bot) => !bot).length ?? terms.players)) {
      people.push(arrive(people.length, { table: table.id }));
      expect(await people.at(-1).sit('Guest')).toMatchObject({ ok: true, you: people.length });
    }
    const counted = () => {
      moves[index]++;
      onMove();
    };
    const seats = await Promise.all(people.map((online) => playSeat(online, counted)));
    const record = readRecord((await people[0].record()).record, ROSTER);
    for (const seat of seats) checkSeat(record, seat);
    for (const online of people) online.close();
    games++;
  }

  const playing = Promise.all(
    TABLES.map(async (terms, index) => {
      while (!isLast) await playGame(terms, index);
    }),
  );
  // A failure is reported by whichever of the two below is waited for next.
  playing.catch(() => {});

  return {
    /** Waits until every table has moved again, and then for a random number of moves and milliseconds. */
    async randomMoment(random) {
      const before = [...moves];
      let left = 1 + random.below(MOST_MOVES_BETWEEN_KILLS);
      const reached = new Promise((resolve) => {
        onMove = () => moves.every((count, index) => count > before[index]) && --left === 0 && resolve();
      });
      await Promise.race([reached, playing]);
      await sleep(random.below(LONGEST_DELAY_MS));
    },
    /** How many moves have been sent and not answered. */
    unanswered: () => [...clients].filter((online) => online.getSnapshot().sending).length,
    async finish() {
      isLast = true;
      await playing;
      return { games, moves: moves.reduce((total, count) => total + count) };
    },
  };
}
